// Taking in games: dropped files, pasted text, an account's name or a game's address. And taking in homework.

import { parseFen } from "chessops/fen";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { ask, troubleOf, upload, useWork } from "../api";
import { Results } from "../homework/Results";
import { t } from "../language";
import type { Imported, SetResults } from "../payloads";
import { link } from "../route";
import { useServer } from "../status";
import { Card } from "../ui/Frame";
import { capitalised, counted } from "../words";

const SERVERS = { lichess: "Lichess", chesscom: "Chess.com", ogs: "OGS" };
const REMOTE = /^(?:(?:lichess|chess\.?com|ogs):.+|\S*(?:https?:\/\/|lichess\.org|chess\.com|online-go\.com)\S*)$/i;

function takeText(text: string): Promise<Imported> {
  if (REMOTE.test(text)) return ask("fetch", { account: text });
  const isPosition = !text.includes("\n") && parseFen(text).isOk;
  return upload("pasted text", isPosition ? `[FEN "${text}"]\n\n*` : text);
}

type Step = () => Promise<Imported>;

interface Taking {
  isBusy: boolean;
  isDragging: boolean;
  outcome: Imported | null;
  takeFiles: (files?: FileList | null) => void;
  submit: (work: (fields: Record<string, string>) => Promise<Imported>) => (event: JSX.TargetedSubmitEvent<HTMLFormElement>) => void;
}

/** Takes in what a form holds, and the files that are dropped anywhere on the page. */
function useTaking(onTaken?: () => void): Taking {
  const server = useServer();
  const [isBusy, setBusy] = useState(false);
  const [isDragging, setDragging] = useState(false);
  const [outcome, setOutcome] = useState<Imported | null>(null);

  /** One after another. The form is cleared only if all went well. */
  const take = async (steps: Step[], form?: HTMLFormElement): Promise<void> => {
    setBusy(true);
    const all: Imported = { games: [], results: [], faults: [] };
    for (const step of steps) {
      const { games, results, faults } = await step().catch((error: unknown) => ({ games: [], results: [], faults: [troubleOf(error).message] }));
      all.games = all.games.concat(games);
      all.results.push(...results);
      all.faults.push(...faults);
    }
    setBusy(false);
    setOutcome(all);
    server?.refresh();
    onTaken?.();
    if (!all.faults.length) form?.reset();
    const [only, ...others] = all.games;
    if (only && !others.length && !all.faults.length && !all.results.length) location.assign(link(["game", only]));
  };
  const takeFiles: Taking["takeFiles"] = (files) => {
    if (files?.length) void take([...files].map((file) => () => upload(file.name, file)));
  };
  const submit: Taking["submit"] = (work) => (event) => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    void take([() => work(fields)], event.currentTarget);
  };

  useLayoutEffect(() => {
    const control = new AbortController();
    const listen = (name: "dragover" | "dragleave" | "drop"): void => {
      const handle = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        setDragging(name === "dragover");
        if (name === "drop") takeFiles(event.dataTransfer.files);
      };
      addEventListener(name, handle, control);
    };
    (["dragover", "dragleave", "drop"] as const).forEach(listen);
    return () => control.abort();
  }, []);
  return { isBusy, isDragging, outcome, takeFiles, submit };
}

function DropZone({ taking: { isDragging, takeFiles }, children }: { taking: Taking; children: string }): JSX.Element {
  return (
    <label class={`drop ${isDragging ? "over" : ""}`}>
      <b>{t("drop-files")}</b>
      <span class="soft small">{children}</span>
      <input type="file" multiple onChange={(event) => (takeFiles(event.currentTarget.files), (event.currentTarget.value = ""))} />
    </label>
  );
}

function Outcome({ taking: { isBusy, outcome } }: { taking: Taking }): JSX.Element {
  return (
    <div role="status">
      {isBusy && <label>{t("reading")} <progress /></label>}
      {!isBusy && outcome && outcome.games.length > 0 && <p>{t("library-took", { games: counted("games", outcome.games.length) })}</p>}
      {!isBusy && outcome?.results.map((result) => <p>{result}</p>)}
      {!isBusy && outcome?.faults.map((fault) => <p class="trouble">{capitalised(fault)}</p>)}
    </div>
  );
}

export function Intake(): JSX.Element {
  const taking = useTaking();
  const { isBusy, outcome, submit } = taking;
  const [sets, setSets] = useState<SetResults[]>([]);
  useWork(async (signal) => setSets(outcome?.results.length ? await ask("homework", {}, signal) : []), [outcome]);
  const fetchAccount = ({ server: site, account = "" }: Record<string, string>): Promise<Imported> => {
    return ask("fetch", { account: REMOTE.test(account.trim()) ? account.trim() : `${site}:${account.trim()}` });
  };
  return (
    <>
      <Card title={t("intake-title")} name="intake">
        <div class="ways">
          <DropZone taking={taking}>{t("intake-files")}</DropZone>
          <form onSubmit={submit(({ text = "" }) => takeText(text.trim()))}>
            <textarea name="text" required aria-label={t("intake-text")} placeholder={t("intake-paste")} />
            <button disabled={isBusy}>{t("intake-open")}</button>
          </form>
          <form onSubmit={submit(fetchAccount)}>
            <select name="server" aria-label={t("intake-server")}>{Object.entries(SERVERS).map(([key, title]) => <option value={key}>{title}</option>)}</select>
            <input name="account" required aria-label={t("intake-account")} placeholder={t("intake-account-name")} autocapitalize="off" />
            <button disabled={isBusy}>{t("intake-fetch")}</button>
          </form>
        </div>
        <Outcome taking={taking} />
      </Card>
      <Results sets={sets} />
    </>
  );
}

export function HandIns({ onTaken }: { onTaken: () => void }): JSX.Element {
  const taking = useTaking(onTaken);
  return (
    <Card title={t("hand-ins-title")} name="intake">
      <div class="ways">
        <DropZone taking={taking}>{t("hand-ins-files")}</DropZone>
        <form onSubmit={taking.submit(({ text = "" }) => upload("pasted text", text))}>
          <textarea name="text" required aria-label={t("hand-ins-codes")} placeholder={t("hand-ins-paste")} />
          <button disabled={taking.isBusy}>{t("hand-ins-take")}</button>
        </form>
      </div>
      <Outcome taking={taking} />
    </Card>
  );
}

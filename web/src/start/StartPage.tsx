// The first page: taking in games, playing, the players and the library.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

import { ask, pause, useWork } from "../api";
import type { Phrase } from "../language";
import { message, t } from "../language";
import type { Shelf } from "../payloads";
import { unfinishedGame } from "../play/terms";
import { link } from "../route";
import { useServer } from "../status";
import { Card, Frame } from "../ui/Frame";
import { Installer, TroubleNote } from "../ui/TroubleNote";
import { capitalised, kindTitle, listed } from "../words";
import { Intake } from "./Intake";
import { LibraryCard } from "./LibraryCard";

/** In milliseconds. While many games are reviewed, the list is not read for each. */
const WAIT_BETWEEN_LOOKS = 300;
/** Another gsa may write to the library too. */
const LONGEST_WAIT = 5000;

/** It is shown at once on the way back from a game. */
let lastShelf: Shelf | null = null;

function Players({ shelf }: { shelf: Shelf }): JSX.Element {
  return (
    <Card title={t("players-title")} name="players">
      <p class="soft">{t("players-hint")}</p>
      <div class="buttons">
        <a class="button primary" href="#class">{shelf.hasRoster ? t("the-class") : t("all-players")}</a>
        {shelf.players.map((name) => <a class="button" href={link(["class"], { name })}>{name}</a>)}
      </div>
    </Card>
  );
}

function MissingEngines({ shelf }: { shelf: Shelf }): JSX.Element {
  const kinds = [...new Set(shelf.missing.map(({ kind }) => kind))];
  const lacking = (kind: (typeof kinds)[number]): Phrase => (kind === "go" ? message("package", { kind }) : listed(shelf.missing.filter((own) => own.kind === kind).map(({ name }) => name), "list-and"));
  return (
    <Card title={t("engines-title")} name="engines">
      <div class="columns">
        {kinds.map((kind) => (
          <div key={kind}>
            <p>{t("engines-needed", { name: kindTitle(kind), what: lacking(kind) })}</p>
            <Installer kind={kind} what={lacking(kind)} />
          </div>
        ))}
      </div>
    </Card>
  );
}

export function StartPage(): JSX.Element {
  const server = useServer();
  const [shelf, setShelf] = useState(lastShelf);
  const unfinished = unfinishedGame();
  const version = useRef<number>();
  version.current = server?.status?.version;
  const trouble = useWork(async (signal) => {
    for (;;) {
      const read = version.current;
      setShelf((lastShelf = await ask("library", {}, signal)));
      const due = Date.now() + LONGEST_WAIT;
      do await pause(WAIT_BETWEEN_LOOKS, signal);
      while (version.current === read && (Date.now() < due || document.hidden));
    }
  }, [server?.installed, server?.trouble === null]);
  return (
    <Frame title="gsa" subtitle={t("tagline")}>
      <div class="stack">
        {!server?.trouble && <TroubleNote trouble={trouble} />}
        {shelf && shelf.missing.length > 0 && <MissingEngines shelf={shelf} />}
        <Intake />
        <div class="columns">
          <Card title={t("play-title")}>
            <p class="soft">{t("play-hint")}</p>
            <div class="buttons">
              {unfinished && <a class="button primary" href={unfinished}>{t("resume-game")}</a>}
              <a class="button primary" href="#new/chess">{t("play-chess")}</a>
              <a class="button primary" href="#new/go-9">{t("play-go")}</a>
              <a class="button" href="#game/chess">{t("chess-board")}</a>
              <a class="button" href="#game/go-19">{t("go-board")}</a>
            </div>
          </Card>
          {shelf?.hasHomework && <Card title={t("homework")}><p class="soft">{t("homework-hint")}</p><div class="buttons"><a class="button primary" href="#homework">{t("see-results")}</a></div></Card>}
          {shelf && shelf.players.length > 0 && <Players shelf={shelf} />}
        </div>
        {shelf && shelf.faults.length > 0 && <Card title={t("unreadable-title")}>{shelf.faults.map((fault) => <p class="trouble">{capitalised(fault)}</p>)}</Card>}
        {shelf && <LibraryCard shelf={shelf} />}
      </div>
    </Frame>
  );
}

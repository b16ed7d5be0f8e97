// The library's games, to search and to sort.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { ask, troubleOf } from "../api";
import { t } from "../language";
import type { Listing, Shelf, Trouble } from "../payloads";
import { link } from "../route";
import { useServer } from "../status";
import { Card } from "../ui/Frame";
import type { Column } from "../ui/tables";
import { SortableTable } from "../ui/tables";
import { TroubleNote } from "../ui/TroubleNote";
import { counted, figure, kindTitle, labelled, resultTitle, sideTitle, sidesOf } from "../words";

const ROWS_AT_A_TIME = 50;

/** It is still there after a look at a game. */
let lastSearch = "";

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const title = (game: Listing): string => sidesOf(game.kind).map((side) => game.names[side] ?? sideTitle(side)).join(" – ");

export function LibraryCard({ shelf }: { shelf: Shelf }): JSX.Element {
  const server = useServer();
  const [search, setSearch] = useState(lastSearch);
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const indexed = useMemo(() => {
    const words = (game: Listing): string => plain([title(game), game.date, game.opening, game.event, game.kind, kindTitle(game.kind)].join(" "));
    return shelf.games.toSorted((a, b) => b.changed - a.changed || a.id.localeCompare(b.id)).map((game) => ({ game, words: words(game) }));
  }, [shelf]);
  const wanted = plain(search).split(/\s+/);
  const games = indexed.filter(({ words }) => wanted.every((word) => words.includes(word))).map(({ game }) => game);
  const waiting = server?.status?.waiting ?? 0;
  const unreviewed = shelf.games.filter((game) => !game.effort && game.length).length;

  const request = (sent: Promise<null>): void => void sent.then(server?.refresh, (error: unknown) => setTrouble(troubleOf(error)));
  const remove = (game: Listing): void => {
    if (confirm(t("remove-question", { players: title(game) }))) request(ask("remove", { game: game.id }));
  };
  const columns: Column<Listing>[] = [
    { title: t("players-title"), value: title, text: (game) => <>{title(game)}<div class="soft small">{[kindTitle(game.kind), game.opening ?? game.event].filter(Boolean).join(" · ")}</div></> },
    { title: t("date-title"), value: (game) => game.date },
    { title: t("result-title"), value: (game) => game.result && resultTitle(game.result), isWide: true },
    { title: t("moves-title"), value: (game) => (game.kind === "go" ? game.length : Math.ceil(game.length / 2)), isWide: true },
    { title: t("accuracy-title"), value: (game) => game.accuracy[sidesOf(game.kind)[0]], isWide: true,
      text: (game) => (game.effort ? sidesOf(game.kind).map((side) => figure(game.accuracy[side], 0, "%")).join(" – ") : "–") },
    { title: t("review-title"), value: (game) => game.changed, text: (game) => (game.effort ? t("effort-short", { effort: game.effort }) : game.hasReview ? t("in-part") : t("not-yet")) },
    { title: "", value: () => null, isWide: true, text: (game) => <button class="quiet" onClick={() => remove(game)}>{t("remove")}</button> },
  ];
  return (
    <Card title={labelled(t("library"), counted("games", shelf.games.length))} name="library">
      <div class="buttons">
        <input type="search" aria-label={t("search")} placeholder={t("search-hint")} value={search}
          onInput={(event) => setSearch((lastSearch = event.currentTarget.value))} />
        {waiting > 0 && <label class="soft">{t("reviewing-games", { games: counted("games", waiting) })} <progress /></label>}
        {waiting > 0 && <button onClick={() => request(ask("stopReviews", {}))}>{t("stop-reviewing")}</button>}
        {!waiting && unreviewed > 0 && <button onClick={() => request(ask("reviewAll", {}))}>{t("review-waiting", { count: unreviewed })}</button>}
      </div>
      <TroubleNote trouble={trouble} />
      {games.length > 0 ? (
        <SortableTable name="library" {...{ columns, most }} items={games} linkOf={(game) => link(["game", game.id])} first={{ column: 5, descends: true }} />
      ) : (
        <p class="soft">{shelf.games.length ? t("no-match") : t("library-empty")}</p>
      )}
      {games.length > most && <button onClick={() => setMost(most + 4 * ROWS_AT_A_TIME)}>{t("show-more", { count: games.length })}</button>}
      <p class="soft small">{t("library-folder", { folder: shelf.folder })}</p>
    </Card>
  );
}

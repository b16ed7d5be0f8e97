// The library's games, to search and to sort.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { ask, troubleOf } from "../api";
import type { Listing, Shelf, Trouble } from "../payloads";
import { link } from "../route";
import { useServer } from "../status";
import { Card } from "../ui/Frame";
import type { Column } from "../ui/tables";
import { SortableTable } from "../ui/tables";
import { TroubleNote } from "../ui/TroubleNote";
import { KIND_NAMES, RESULTS, SIDE_NAMES, counted, figure, sidesOf } from "../words";

const ROWS_AT_A_TIME = 50;
const EFFORTS = { fast: "Quick", default: "Full", deep: "Deepest" };

/** It is still there after a look at a game. */
let lastSearch = "";

const plain = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const title = (game: Listing): string => sidesOf(game.kind).map((side) => game.names[side] ?? SIDE_NAMES[side]).join(" – ");

export function LibraryCard({ shelf }: { shelf: Shelf }): JSX.Element {
  const server = useServer();
  const [search, setSearch] = useState(lastSearch);
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const indexed = useMemo(() => {
    const words = (game: Listing): string => plain([title(game), game.date, game.opening, game.event, game.kind].join(" "));
    return shelf.games.toSorted((a, b) => b.changed - a.changed || a.id.localeCompare(b.id)).map((game) => ({ game, words: words(game) }));
  }, [shelf]);
  const wanted = plain(search).split(/\s+/);
  const games = indexed.filter(({ words }) => wanted.every((word) => words.includes(word))).map(({ game }) => game);
  const waiting = server?.status?.waiting ?? 0;
  const unreviewed = shelf.games.filter((game) => !game.effort && game.length).length;

  const request = (sent: Promise<null>): void => void sent.then(server?.refresh, (error: unknown) => setTrouble(troubleOf(error)));
  const remove = (game: Listing): void => {
    if (confirm(`Remove ${title(game)} from the library, with its review and its variations?`)) request(ask("remove", { game: game.id }));
  };
  const columns: Column<Listing>[] = [
    { title: "Players", value: title, text: (game) => <>{title(game)}<div class="soft small">{[KIND_NAMES[game.kind], game.opening ?? game.event].filter(Boolean).join(" · ")}</div></> },
    { title: "Date", value: (game) => game.date },
    { title: "Result", value: (game) => game.result && RESULTS[game.result], isWide: true },
    { title: "Moves", value: (game) => (game.kind === "go" ? game.length : Math.ceil(game.length / 2)), isWide: true },
    { title: "Accuracy", value: (game) => game.accuracy[sidesOf(game.kind)[0]], isWide: true,
      text: (game) => (game.effort ? sidesOf(game.kind).map((side) => figure(game.accuracy[side], 0, "%")).join(" – ") : "–") },
    { title: "Review", value: (game) => game.changed, text: (game) => (game.effort ? EFFORTS[game.effort] : game.hasReview ? "In part" : "Not yet") },
    { title: "", value: () => null, isWide: true, text: (game) => <button class="quiet" onClick={() => remove(game)}>Remove</button> },
  ];
  return (
    <Card title={`Library: ${counted(shelf.games.length, "game")}`} name="library">
      <div class="buttons">
        <input type="search" aria-label="Search the library" placeholder="Search by player, date, opening or event" value={search}
          onInput={(event) => setSearch((lastSearch = event.currentTarget.value))} />
        {waiting > 0 && <label class="soft">Reviewing {counted(waiting, "game")}… <progress /></label>}
        {waiting > 0 && <button onClick={() => request(ask("stopReviews", {}))}>Stop reviewing</button>}
        {!waiting && unreviewed > 0 && <button onClick={() => request(ask("reviewAll", {}))}>Review {counted(unreviewed, "waiting game")}</button>}
      </div>
      <TroubleNote trouble={trouble} />
      {games.length > 0 ? (
        <SortableTable name="library" {...{ columns, most }} items={games} linkOf={(game) => link(["game", game.id])} first={{ column: 5, descends: true }} />
      ) : (
        <p class="soft">{shelf.games.length ? "No game matches." : "The games that you open or play will be listed here."}</p>
      )}
      {games.length > most && <button onClick={() => setMost(most + 4 * ROWS_AT_A_TIME)}>Show more of the {games.length}</button>}
      <p class="soft small">The reviews are saved JSON in {shelf.folder}, which every other command of gsa reads.</p>
    </Card>
  );
}

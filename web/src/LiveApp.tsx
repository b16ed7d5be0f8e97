// The pages of `gsa open`: the library, #game/ID, #new/ID, #play/ID, #class and #player/3.

import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { ask, useAnswer } from "./api";
import { GameScreen } from "./game/GameScreen";
import { PeoplePage } from "./people/PeoplePage";
import { PlayScreen } from "./play/PlayScreen";
import { PlaySetup } from "./play/PlaySetup";
import type { Route } from "./route";
import { link, sideIn, useRoute } from "./route";
import { StartPage } from "./start/StartPage";
import { ServerContext, useServer, useStatus } from "./status";
import { Frame } from "./ui/Frame";
import { TroubleNote } from "./ui/TroubleNote";

const NAV = <a href="#">← Library</a>;

export function LiveApp(): JSX.Element {
  const route = useRoute();
  const [page = "", id = ""] = route.path;
  const server = useStatus(page === "game" ? id : null);
  let screen = <StartPage />;
  if (["game", "new", "play"].includes(page)) screen = <LoadedGame key={id} route={route} id={id} />;
  if (["class", "player"].includes(page)) screen = <LoadedPeople key={route.query.get("name")} route={route} />;
  return (
    <ServerContext.Provider value={server}>
      {screen}
      <Alerts />
    </ServerContext.Provider>
  );
}

function Alerts(): JSX.Element | null {
  const server = useServer();
  const restarts = server?.status?.restarts;
  const [seen, setSeen] = useState<number>();
  useEffect(() => setSeen((earlier) => earlier ?? restarts), [restarts]);
  if (server?.trouble) return <p class="alert" role="alert">{server.trouble.message}</p>;
  if (seen === undefined || restarts === undefined || restarts <= seen) return null;
  return (
    <p class="alert" role="alert">
      The engine stopped unexpectedly, and gsa has started it again. <button onClick={() => setSeen(restarts)}>Close</button>
    </p>
  );
}

function LoadedGame({ route, id }: { route: Route; id: string }): JSX.Element {
  const server = useServer();
  const status = server?.status;
  // The game is read again when its review has ended, and not for each of the others.
  const version = useRef<number>();
  const isAwaited = useRef(true);
  if (status?.review) isAwaited.current = true;
  else if (status && isAwaited.current) [version.current, isAwaited.current] = [status.version, false];
  const [open, trouble] = useAnswer("game", { game: id }, version.current);
  const [page] = route.path;
  const lacksReview = page === "game" && open?.effort === null && open.data.length > 0;
  const review = (isDeeper: boolean): void => {
    void ask("review", { game: id, isDeeper }).then(() => {
      isAwaited.current = true;
      server?.refresh();
    }, server?.refresh);
  };
  useEffect(() => {
    if (lacksReview) review(false);
  }, [lacksReview]);

  if (!open) return <Frame title={trouble ? "This game cannot be opened" : "Opening the game…"} nav={NAV}><TroubleNote trouble={trouble} /></Frame>;
  const shared = { key: route.visit, id, query: route.query, nav: NAV };
  if (page === "new") return <PlaySetup {...shared} game={open.data} />;
  if (page === "play") return <PlayScreen {...shared} game={open.data} />;
  const onReview = (): void => review(open.effort !== null);
  return <GameScreen {...shared} game={open.data} student={sideIn(route.query, "side") ?? open.student} live={{ ...open, onReview }} />;
}

function LoadedPeople({ route }: { route: Route }): JSX.Element {
  const name = route.query.get("name");
  const waiting = useServer()?.status?.waiting ?? 0;
  const [collection, trouble] = useAnswer("people", { player: name }, waiting > 0);
  if (!collection) {
    return <Frame title={name ?? "Players"} nav={NAV}>{trouble ? <TroubleNote trouble={trouble} /> : <p class="soft">Reading the reviews…</p>}</Frame>;
  }
  const isNamed = route.path[0] === "player" && collection.players[Number(route.path[1])];
  const player = isNamed ? Number(route.path[1]) : collection.home === "player" ? 0 : null;
  const nav = (
    <>
      {NAV}
      {player !== null && collection.home !== "player" && <a href={link(["class"], { name })}>← All players</a>}
    </>
  );
  const note = waiting > 0 ? `Reviews that are still under way, and not counted here yet: ${waiting}.` : undefined;
  return <PeoplePage key={route.visit} collection={collection} player={player} nav={nav} name={name} note={note} />;
}

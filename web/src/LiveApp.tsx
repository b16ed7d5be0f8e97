// The pages of `gsa open`: the library, #game/ID, #new/ID, #play/ID, #class, #player/3 and #homework.

import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";

import { ask, useAnswer, useWork } from "./api";
import { GameScreen } from "./game/GameScreen";
import { forgetTree } from "./game/useExploration";
import { Results } from "./homework/Results";
import { message, say, t } from "./language";
import type { Collection } from "./payloads";
import { PeoplePage } from "./people/PeoplePage";
import { PlayScreen } from "./play/PlayScreen";
import { PlaySetup } from "./play/PlaySetup";
import type { Route } from "./route";
import { link, sideIn, useRoute } from "./route";
import { HandIns } from "./start/Intake";
import { StartPage } from "./start/StartPage";
import { ServerContext, useServer, useStatus } from "./status";
import { Frame } from "./ui/Frame";
import { TroubleNote } from "./ui/TroubleNote";

const NAV = <a href="#">← {t("library")}</a>;

/** A large class takes long to make, and is gone back to after each game. */
let lastPeople: { name: string | null; version: number; collection: Collection } | undefined;

export function LiveApp(): JSX.Element {
  const route = useRoute();
  const [page = "", id = ""] = route.path;
  const server = useStatus(page === "game" ? id : null);
  let screen = <StartPage />;
  if (["game", "new", "play"].includes(page)) screen = <LoadedGame key={id} route={route} id={id} />;
  if (["class", "player"].includes(page)) screen = <LoadedPeople key={route.query.get("name")} route={route} />;
  if (page === "homework") screen = <Homework />;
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
      {t("engine-restarted")} <button onClick={() => setSeen(restarts)}>{t("close")}</button>
    </p>
  );
}

function Homework(): JSX.Element {
  const [handIns, setHandIns] = useState(0);
  const [sets, trouble] = useAnswer("homework", {}, handIns);
  return (
    <Frame title={t("homework")} nav={NAV}>
      <div class="stack">
        <TroubleNote trouble={trouble} />
        <HandIns onTaken={() => setHandIns((count) => count + 1)} />
        {sets?.length === 0 && <p>{say(message("results-none"), message("homework-how"))}</p>}
        {sets && <Results sets={sets} />}
      </div>
    </Frame>
  );
}

function LoadedGame({ route, id }: { route: Route; id: string }): JSX.Element {
  const server = useServer();
  const status = server?.status;
  useMemo(forgetTree, []);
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

  if (!open) return <Frame title={trouble ? t("game-unreadable") : t("game-opening")} nav={NAV}><TroubleNote trouble={trouble} /></Frame>;
  const shared = { id, query: route.query, nav: NAV };
  if (page === "new") return <PlaySetup key={route.visit} {...shared} game={open.data} />;
  if (page === "play") return <PlayScreen key={route.visit} {...shared} game={open.data} />;
  const onReview = (): void => review(open.effort !== null);
  return <GameScreen key={route.visit} {...shared} game={open.data} student={sideIn(route.query, "side") ?? open.student} live={{ ...open, onReview }} />;
}

function LoadedPeople({ route }: { route: Route }): JSX.Element {
  const name = route.query.get("name");
  const status = useServer()?.status;
  const waiting = status?.waiting ?? 0;
  const [collection, setCollection] = useState(lastPeople?.name === name ? lastPeople.collection : null);
  // While reviews come in, it is not made again for each.
  const trouble = useWork(async (signal) => {
    if (!status || (lastPeople?.name === name && lastPeople.version === status.version)) return;
    lastPeople = { name, version: status.version, collection: await ask("people", { player: name }, signal) };
    setCollection(lastPeople.collection);
  }, [status && waiting > 0]);
  if (!collection) {
    return <Frame title={name ?? t("players-title")} nav={NAV}>{trouble ? <TroubleNote trouble={trouble} /> : <p class="soft">{t("reading-reviews")} <progress /></p>}</Frame>;
  }
  const isNamed = route.path[0] === "player" && collection.players[Number(route.path[1])];
  const player = isNamed ? Number(route.path[1]) : collection.home === "player" ? 0 : null;
  const nav = (
    <>
      {NAV}
      {player !== null && collection.home !== "player" && <a href={link(["class"], { name })}>← {t("all-players")}</a>}
    </>
  );
  const note = waiting > 0 ? t("reviews-waiting", { count: waiting }) : undefined;
  return <PeoplePage key={route.visit} collection={collection} player={player} nav={nav} name={name} note={note} />;
}

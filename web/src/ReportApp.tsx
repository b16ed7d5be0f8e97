// A report in one file: #class, #player/3 and #game/12.

import type { JSX } from "preact";

import { GameScreen } from "./game/GameScreen";
import { t } from "./language";
import type { Collection } from "./payloads";
import { PeoplePage } from "./people/PeoplePage";
import { link, sideIn, useRoute } from "./route";

export function ReportApp({ collection }: { collection: Collection }): JSX.Element {
  const route = useRoute();
  const { games, players, home } = collection;
  const isKnown = { game: games, player: players }[route.path[0] ?? ""]?.[Number(route.path[1])];
  const [page, place] = isKnown ? [route.path[0], Number(route.path[1])] : [home, 0];
  const game = page === "game" ? games[place] : undefined;
  const playerPlace = route.query.get("player");
  const player = game && playerPlace !== null ? players[Number(playerPlace)] : undefined;
  const nav = (
    <>
      {home === "class" && page !== "class" && <a href="#class">← {t("all-players")}</a>}
      {player && <a href={link(["player", playerPlace ?? 0])}>← {player.name ?? t("no-name")}</a>}
    </>
  );
  if (!game) return <PeoplePage key={route.visit} collection={collection} player={page === "player" ? place : null} nav={nav} />;
  return <GameScreen key={route.visit} game={game} id={String(place)} student={sideIn(route.query, "side")} query={route.query} nav={nav} />;
}

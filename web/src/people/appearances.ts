// A player's games, each with what the pages about people ask of it.

import { t } from "../language";
import type { AppearanceData, Collection, GameData, PlayerData, SideData } from "../payloads";
import { link } from "../route";
import { mean, signed } from "../words";

export interface Appearance extends Omit<AppearanceData, "game"> {
  place: number;
  game: GameData;
  own: SideData;
  /** 1 for a win and a half for a draw. */
  points: number | null;
  /** As players count moves. */
  length: number;
}

/** One player of a collection. */
export interface Subject {
  player: PlayerData;
  place: number;
  games: Appearance[];
  /** To the game in this place of the collection, after so many moves. */
  linkTo: (game: number, ply?: number) => string;
}

export function subjectOf(collection: Collection, player: PlayerData, place: number): Subject {
  const games = player.games.flatMap((appearance): Appearance[] => {
    const game = collection.games[appearance.game];
    if (!game) return [];
    const points = game.result === null ? null : game.result === "draw" ? 0.5 : Number(game.result === appearance.side);
    const length = game.kind === "go" ? game.length : Math.ceil(game.length / 2);
    return [{ ...appearance, place: appearance.game, game, own: game.sides[appearance.side], points, length }];
  });
  const linkTo = (game: number, ply?: number): string => {
    const id = collection.games[game]?.id;
    return link(["game", id ?? game], { at: ply, side: games.find((own) => own.place === game)?.side, player: id ? null : place });
  };
  return { player, place, games, linkTo };
}

export const meanAccuracy = (games: Appearance[]): number | null => mean(games.map(({ own }) => own.accuracy));

/** A change that chance could explain is shown, but not as an arrow. */
export function trendText({ trend, hasRanks }: PlayerData): string {
  if (!trend) return "–";
  const sign = trend.isClear ? (trend.change > 0 ? "↗" : "↘") : "≈";
  return `${sign}\u00a0${hasRanks ? t("change-in-ranks", { change: signed(trend.change, 1) }) : t("change-in-points", { change: signed(trend.change, 0) })}`;
}

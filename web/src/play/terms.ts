// The terms of a game against the computer. The address holds them, with the moves so far.

import { t } from "../language";
import type { Kind, Opponent, PositionData, Side } from "../payloads";
import { countIn, sideIn } from "../route";
import { rankLabel } from "../words";

export interface Terms {
  side: Side;
  opponent: Opponent;
  /** In a teaching game, what a move may lose. */
  teach: number | null;
  name: string;
  /** YYYY-MM-DDTHH:MM:SS by the player's clock. It also keeps a reloaded game from being saved twice. */
  began: string;
  /** How many moves of the line were on the board before the play began. */
  given: number;
}

/** The saved game has this in every language, so that all of them are one player's. */
export const UNNAMED = "You";

const range = (from: number, to: number, step: number): number[] => Array.from({ length: (to - from) / step + 1 }, (_, place) => from + place * step);

export const LEVELS: Record<Kind, number[]> = { chess: range(1100, 1900, 100), go: range(-29, 9, 1) };
export const USUAL_LEVEL: Record<Kind, number> = { chess: 1100, go: -14 };
export const TEACHING_LIMITS: Record<Kind, number[]> = { chess: [5, 10, 15, 30], go: [3, 6, 12, 20] };

export function opponentName(kind: Kind, opponent: Opponent): string {
  if (opponent === "engine") return kind === "go" ? t("the-engine") : "Stockfish";
  return kind === "go" ? `gsa ${rankLabel(opponent.level)}` : `Maia ${opponent.level}`;
}

export function now(): string {
  const time = new Date();
  return new Date(time.getTime() - 60_000 * time.getTimezoneOffset()).toISOString().slice(0, 19);
}

export function termsQuery({ opponent, ...rest }: Terms): Record<string, string | number | null> {
  return { ...rest, opponent: opponent === "engine" ? opponent : opponent.level };
}

/** Maia knows only standard chess. */
export const hasLevels = (start: PositionData): boolean => start.kind === "go" || (start.variant === "chess" && !start.isChess960);

export function termsIn(query: URLSearchParams, start: PositionData, turn: Side): Terms {
  const { kind } = start;
  const level = LEVELS[kind].find((own) => String(own) === query.get("opponent")) ?? USUAL_LEVEL[kind];
  return {
    side: sideIn(query, "side") ?? turn,
    opponent: query.get("opponent") === "engine" || !hasLevels(start) ? "engine" : { level },
    teach: countIn(query, "teach") || null,
    name: query.get("name")?.trim() || UNNAMED,
    began: /^[\d-]{10}T[\d:]{8}$/.exec(query.get("began") ?? "")?.[0] ?? now(),
    given: countIn(query, "given"),
  };
}

const UNFINISHED = "unfinished game";

/** The address of a game that the user may leave and come back to, for as long as the tab is open. */
export function noteUnfinished(address: string | null): void {
  if (address) sessionStorage.setItem(UNFINISHED, address);
  else sessionStorage.removeItem(UNFINISHED);
}

export const unfinishedGame = (): string | null => sessionStorage.getItem(UNFINISHED);

// What both games' positions have in common.

import type { PositionData } from "../payloads";
import { ChessPosition } from "./chess";
import { GoPosition } from "./go";

export type Position = ChessPosition | GoPosition;

export function positionOf(data: PositionData): Position {
  return data.kind === "go" ? GoPosition.of(data) : ChessPosition.of(data);
}

export function isSameMove(one: string, other: string | undefined): boolean {
  return one.replace(/[+#]/, "") === other?.replace(/[+#]/, "");
}

/** The position after each move, as far as they are legal. */
export function positionsAlong(start: Position, names: string[]): Position[] {
  const positions: Position[] = [];
  for (const name of names) {
    const next = (positions.at(-1) ?? start).play(name);
    if (!next) break;
    positions.push(next);
  }
  return positions;
}

export function positionAfter(start: Position, names: string[]): Position {
  return positionsAlong(start, names).at(-1) ?? start;
}

/** "12." or "12…" in chess, and "57" in Go, for the next move. */
export function numberLabel(position: Position): string {
  if (position.kind === "go") return String(position.number);
  return position.number + (position.turn === "white" ? "." : "…");
}

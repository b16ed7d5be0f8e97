// When each puzzle is due. One that is failed comes back until it has been solved three times.
// What the browser stores is a released format.

import type { PuzzleData } from "../payloads";

interface Progress {
  /** The times in a row, since it was last failed. */
  solved: number;
  /** A day's number, or null once it is learnt. */
  due: number | null;
}

/** The days to wait, by the times that it has been solved since it was failed. */
const WAITS = [1, 3, 7];
const MINUTES_A_DAY = 24 * 60;

const ofThisVisit = new Map<string, Progress>();

/** By the student's own calendar. */
function today(): number {
  const now = new Date();
  return Math.floor((now.getTime() / 60_000 - now.getTimezoneOffset()) / MINUTES_A_DAY);
}

const keyOf = ({ player, id }: PuzzleData): string => `gsa-homework-1:${player}:${id}`;

function progressOf(puzzle: PuzzleData): Progress | null {
  try {
    return ofThisVisit.get(keyOf(puzzle)) ?? (JSON.parse(localStorage.getItem(keyOf(puzzle)) ?? "null") as Progress | null);
  } catch {
    return null;
  }
}

/** 0 if it is due, and null if it is learnt. */
export function daysToWait(puzzle: PuzzleData): number | null {
  const progress = progressOf(puzzle);
  if (!progress) return 0;
  return progress.due === null ? null : Math.max(0, progress.due - today());
}

/** `isSolved` is at the first try. Solving a puzzle before its day proves nothing, and so changes nothing. */
export function recordAttempt(puzzle: PuzzleData, isSolved: boolean): void {
  if (isSolved && daysToWait(puzzle) !== 0) return;
  const solved = isSolved ? (progressOf(puzzle)?.solved ?? WAITS.length) + 1 : 0;
  const wait = WAITS[solved];
  const progress = { solved, due: wait === undefined ? null : today() + wait };
  ofThisVisit.set(keyOf(puzzle), progress);
  try {
    localStorage.setItem(keyOf(puzzle), JSON.stringify(progress));
  } catch {
    // A browser that stores nothing still has this visit's.
  }
}

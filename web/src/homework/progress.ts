// How a student has done, and when each puzzle is due. One that is missed comes back until it has
// been solved three times. What the browser stores is a released format.

import type { Mark, Puzzle, Sheet } from "../payloads";

/** Of one puzzle, in whichever sets it has been. */
interface Progress {
  /** The times in a row, since it was last missed. */
  solved: number;
  /** A day's number, or null once it is learnt. */
  due: number | null;
}

export type Event = "begun" | "missed" | "shown" | "solved";

/** The days to wait, by the times that it has been solved since it was missed. */
const WAITS = [1, 3, 7];
const MINUTES_A_DAY = 24 * 60;

/** A browser that stores nothing still has this visit's. */
const ofThisVisit = new Map<string, string>();

function read<Value>(key: string): Value | null {
  try {
    return JSON.parse(ofThisVisit.get(key) ?? localStorage.getItem(key) ?? "null") as Value | null;
  } catch {
    return null;
  }
}

function write(key: string, value: Progress | Mark | number): void {
  try {
    localStorage.setItem(key, JSON.stringify(value));
  } catch {
    ofThisVisit.set(key, JSON.stringify(value));
  }
}

/** By the student's own calendar. */
export function today(): number {
  const now = new Date();
  return Math.floor((now.getTime() / 60_000 - now.getTimezoneOffset()) / MINUTES_A_DAY);
}

const progressKey = (player: string, { id }: Puzzle): string => `gsa-homework-1:${player}:${id}`;
/** Of one set: the puzzle's mark, or the last day on which it was begun or its answer shown. */
const keyInSet = (what: "mark" | "begun" | "shown", sheet: Sheet, { id }: Puzzle): string => `gsa-homework-${what}-1:${sheet.id ?? `${sheet.player}:${sheet.date}`}:${id}`;

/** One that the teacher has set again is to do, whatever this browser knows of it. */
function progressOf(sheet: Sheet, puzzle: Puzzle): Progress | null {
  if (puzzle.streak !== null && !read(keyInSet("mark", sheet, puzzle))) return { solved: puzzle.streak, due: today() };
  return [sheet.player, ...sheet.aliases].map((name) => read<Progress>(progressKey(name, puzzle))).find(Boolean) ?? null;
}

/** A puzzle that was done on an earlier page counts as it went there. */
export function markOf(sheet: Sheet, puzzle: Puzzle): Mark {
  const own = read<Mark>(keyInSet("mark", sheet, puzzle));
  const progress = progressOf(sheet, puzzle);
  if (own || !progress || puzzle.streak !== null) return own ?? "not_opened";
  return progress.solved > WAITS.length ? "right_at_once" : progress.solved ? "right_later" : "missed";
}

/** 0 if it is due, and null if it is learnt. */
export function daysToWait(sheet: Sheet, puzzle: Puzzle): number | null {
  const progress = progressOf(sheet, puzzle);
  if (!progress) return 0;
  return progress.due === null ? null : Math.max(0, progress.due - today());
}

function reschedule(sheet: Sheet, puzzle: Puzzle, solved: number): void {
  const wait = WAITS[solved];
  write(progressKey(sheet.player, puzzle), { solved, due: wait === undefined ? null : today() + wait });
}

/** Only a puzzle that is due can be missed. */
function recordMiss(sheet: Sheet, puzzle: Puzzle): void {
  if (daysToWait(sheet, puzzle) !== 0) return;
  const mark = markOf(sheet, puzzle);
  reschedule(sheet, puzzle, 0);
  write(keyInSet("mark", sheet, puzzle), mark === "not_opened" ? "missed" : mark);
}

/** Solving a puzzle before its day proves nothing, and so leaves it due as it was. */
function recordSolution(sheet: Sheet, puzzle: Puzzle): void {
  const mark = markOf(sheet, puzzle);
  if (daysToWait(sheet, puzzle) === 0) reschedule(sheet, puzzle, (progressOf(sheet, puzzle)?.solved ?? WAITS.length) + 1);
  write(keyInSet("mark", sheet, puzzle), mark === "not_opened" ? "right_at_once" : mark === "missed" ? "right_later" : mark);
}

export function record(sheet: Sheet, puzzle: Puzzle, event: Event): void {
  if (event === "begun" || event === "shown") write(keyInSet(event, sheet, puzzle), today());
  if (event === "missed" || event === "shown") recordMiss(sheet, puzzle);
  // Copying an answer that was just shown is not finding it.
  if (event === "solved" && read(keyInSet("shown", sheet, puzzle)) !== today()) recordSolution(sheet, puzzle);
}

export const isHalfDone = (sheet: Sheet, puzzle: Puzzle): boolean => markOf(sheet, puzzle) === "not_opened" && read(keyInSet("begun", sheet, puzzle)) !== null;

// When each puzzle is due. One that is failed comes back until it has been solved three times.

/**
 * @typedef {object} Progress
 * @property {number} solved The times in a row, since it was last failed.
 * @property {number | null} due A day's number, or null once it is learnt.
 */

/** The days to wait, by the times that it has been solved since it was failed. */
const WAITS = [1, 3, 7];
const MINUTES_A_DAY = 24 * 60;

/** @type {Map<string, Progress>} */
const ofThisVisit = new Map();

/** @returns {number} By the student's own calendar. */
function today() {
  const now = new Date();
  return Math.floor((now.getTime() / 60_000 - now.getTimezoneOffset()) / MINUTES_A_DAY);
}

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function keyOf({ player, id }) {
  return `gsa-homework-1:${player}:${id}`;
}

/**
 * @param {Puzzle} puzzle
 * @returns {Progress | null}
 */
function progressOf(puzzle) {
  try {
    return ofThisVisit.get(keyOf(puzzle)) ?? JSON.parse(localStorage.getItem(keyOf(puzzle)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {Puzzle} puzzle
 * @returns {number | null} 0 if it is due, and null if it is learnt.
 */
export function daysToWait(puzzle) {
  const progress = progressOf(puzzle);
  if (!progress) return 0;
  return progress.due === null ? null : Math.max(0, progress.due - today());
}

/**
 * Solving a puzzle before its day proves nothing, and so changes nothing.
 * @param {Puzzle} puzzle
 * @param {boolean} isSolved At the first try.
 */
export function recordAttempt(puzzle, isSolved) {
  if (isSolved && daysToWait(puzzle) !== 0) return;
  const solved = isSolved ? (progressOf(puzzle)?.solved ?? WAITS.length) + 1 : 0;
  const progress = { solved, due: solved < WAITS.length ? today() + WAITS[solved] : null };
  ofThisVisit.set(keyOf(puzzle), progress);
  try {
    localStorage.setItem(keyOf(puzzle), JSON.stringify(progress));
  } catch {
    // A browser that stores nothing still has this visit's.
  }
}

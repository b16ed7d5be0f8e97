// "Find the better move" in a game: which errors it asks about, and what it says to a guess.

import { isSameMove } from "gsa/guesses";

/** @import { Guess } from "gsa/guesses" */

const MISTAKE = 2;
/** The engine lists no more good moves than this, so only a shorter list has them all. */
const MOST_GOOD_MOVES = 4;

/**
 * @param {Game} game
 * @param {Move[]} moves
 * @param {number} side
 * @returns {Move[]} Its lessons, mistakes and blunders, or failing those its inaccuracies.
 */
export function quizErrors(game, moves, side) {
  const errors = moves.filter((move) => move.side === side && move.lines.length > 0);
  const lessons = game.sides[side].lessons.map(([index]) => index);
  const serious = errors.filter((move) => Number(move.verdict) >= MISTAKE || lessons.includes(move.index));
  const asked = [];
  for (const move of serious.length ? serious : errors) {
    // The last answer would give this one away.
    if (asked.at(-1)?.lines[0].texts[0] !== move.lines[0].texts[0]) asked.push(move);
  }
  return asked;
}

/**
 * @param {Move} move An error.
 * @param {Guess} guess
 * @returns {{ isRight: boolean, reply: string }}
 */
export function judgeGuess(move, guess) {
  const good = move.quiz?.[1];
  const answers = [...move.lines.map((line) => [line.texts[0], line.steps[0]]), ...(good ?? [])];
  const found = answers.find(([text, step]) => isSameMove(guess, step, text));
  if (found) return { isRight: true, reply: `Yes, ${found[0]}.` };

  let reply = `The engine named other moves than ${guess.text}, which it did not judge.`;
  if (isSameMove(guess, move.step, move.label)) reply = `${guess.text} is the move that was played.`;
  else if (good && good.length < MOST_GOOD_MOVES) reply = `There is better than ${guess.text}.`;
  return { isRight: false, reply: `${reply} Try again.` };
}

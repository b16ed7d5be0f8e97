// Which of a side's errors are worth a question, and which spoiled a won game.

import type { GameData, Side } from "../payloads";
import { isError, sidesOf } from "../words";

/** Chances in percent: a position is won from the first, and no longer below the second. */
const WON = 75;
const SPOILED = 62;

/** The indices of its lessons, mistakes and blunders, or failing those of its inaccuracies. */
export function quizErrors({ moves, sides }: GameData, side: Side): number[] {
  const lessons = sides[side].lessons.map(({ index }) => index);
  const errors = moves.flatMap(({ side: mover, verdict, setup }, index) => {
    const best = verdict?.better[0]?.moves[0];
    const isFair = mover === side && isError(verdict) && !verdict.isRepeat && !setup;
    return isFair && best ? [{ index, best, isSerious: verdict.judgement !== "inaccuracy" || lessons.includes(index) }] : [];
  });
  const serious = errors.filter(({ isSerious }) => isSerious);
  const asked = serious.length ? serious : errors;
  // The last answer would give this one away.
  return asked.filter(({ best }, place) => best !== asked[place - 1]?.best).map(({ index }) => index);
}

/** The index of the error with which `side` gave away most of a won position. */
export function spoiledWin({ kind, moves }: GameData, side: Side): number | null {
  const chanceAfter = (index: number): number => {
    const chance = moves[index]?.chance ?? 50;
    return side === sidesOf(kind)[0] ? chance : 100 - chance;
  };
  const spoilers = moves.flatMap(({ side: mover, verdict }, index) => {
    const isLostLater = (): boolean => moves.some((_, later) => later >= index && chanceAfter(later) < SPOILED);
    return mover === side && isError(verdict) && chanceAfter(index - 1) >= WON && isLostLater() ? [{ index, damage: verdict.damage }] : [];
  });
  return spoilers.sort((a, b) => b.damage - a.damage)[0]?.index ?? null;
}

// What "Find the better move" says to a guess.

import { ask } from "../api";
import type { Phrase } from "../language";
import { message, piecesOf } from "../language";
import type { Kind, MoveData, Variation, Verdict } from "../payloads";
import { isSameMove } from "../rules/position";
import { damageOf, errorOf, isError, notation } from "../words";

/** The review lists no more good moves than this, so only a shorter list has them all. */
const MOST_GOOD_MOVES = 4;
/** A right guess loses at most this share of what the game's move did. */
const MOST_SHARE = 0.5;

export interface Ruling {
  /** Null where a report cannot tell. */
  isRight: boolean | null;
  headline: Phrase;
  details: Phrase[];
  /** The guess and the play after it. */
  line: string[];
}

/** By what the review has saved, if that is enough. */
export function savedRuling(kind: Kind, played: MoveData, verdict: Verdict, guess: string, isLive: boolean): Ruling | null {
  const move = notation(kind, guess);
  const rank = verdict.better.findIndex(({ moves }) => isSameMove(guess, moves[0]));
  const line = verdict.better[rank]?.moves;
  if (line) return { isRight: true, headline: rank ? message("guess-equal", { move }) : message("guess-best", { move }), details: [], line };
  if (isSameMove(guess, played.name)) {
    return { isRight: false, headline: message("guess-played", { move }), details: [], line: [guess, ...verdict.reply] };
  }
  if (isLive) return null;
  const plain = { details: [], line: [guess] };
  if (verdict.good.some((name) => isSameMove(guess, name))) return { isRight: true, headline: message("guess-good", { move }), ...plain };
  if (verdict.good.length && verdict.good.length < MOST_GOOD_MOVES) return { isRight: false, headline: message("guess-worse", { move }), ...plain };
  return { isRight: null, headline: message("guess-unknown", { move }), details: [message("guess-needs-open", { name: "gsa open" })], line: [guess] };
}

/** `variation` is the guess, in place of a move that did so much `damage`. */
export async function enginesRuling(game: string, kind: Kind, variation: Variation, damage: number, signal: AbortSignal): Promise<Ruling> {
  const guess = variation.moves[0] ?? "";
  const move = notation(kind, guess);
  let judged = await ask("judge", { game, variation, care: "check", damage: null }, signal);
  // A slight error may be none.
  if (judged.move.verdict?.judgement === "inaccuracy") judged = await ask("judge", { game, variation, care: "thorough", damage: null }, signal);
  const { verdict } = judged.move;
  if (isError(verdict)) return { isRight: false, headline: message("guess-wrong"), details: [errorOf(kind, guess, verdict), ...judged.warning.slice(1)], line: [guess, ...verdict.reply] };
  const { candidates } = await ask("look", { game, variation, care: "glance" }, signal);
  const line = [guess, ...(candidates[0]?.moves ?? [])];
  if (judged.isBest || judged.damage <= MOST_SHARE * damage) return { isRight: true, headline: message("guess-good-too", { move }), details: [], line };
  return { isRight: false, headline: message("guess-not-quite"), details: [message("guess-still-loses", { move, damage: damageOf(kind, judged.damage) })], line };
}

const answersOf = ({ better }: Verdict): string[] => better.flatMap(({ moves }) => moves.slice(0, 1));

/** The start of a line that keeps the better moves hidden. In Go the reply is often the very point to find. */
export function withoutAnswer(line: string[], verdict: Verdict): string[] {
  const end = line.findIndex((name) => answersOf(verdict).some((answer) => isSameMove(answer, name)));
  return end < 0 ? line : line.slice(0, end);
}

/** A ruling for someone who will try again. */
export function keepingSecret(ruling: Ruling, verdict: Verdict): Ruling {
  // Among the words are the points by which Go stones are known.
  const namesIn = (sentence: Phrase): string[] => piecesOf(sentence).flatMap(({ text, name }) => name ?? text.split(/\W+/));
  const tells = (sentence: Phrase): boolean => namesIn(sentence).some((name) => answersOf(verdict).some((answer) => isSameMove(answer, name)));
  return ruling.isRight ? ruling : { ...ruling, line: withoutAnswer(ruling.line, verdict), details: ruling.details.filter((own) => !tells(own)) };
}

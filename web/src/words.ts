// Small words and figures that many screens share.

import type { Phrase } from "./language";
import { message, say, t, title } from "./language";
import type { EstimateData, Judgement, Kind, Outcome, Side, Verdict } from "./payloads";

/** In a sentence. */
export const sideName = (side: Side): Phrase => message(side);
export const sideTitle = (side: Side): string => t(`${side}-title`);
export const kindTitle = (game: Kind): string => title(t("game-name", { game }));
export const phaseTitles = (game: Kind): string[] => ["opening", "middlegame", "endgame"].map((phase) => t("phase", { phase, game }));
export const resultTitle = (result: Outcome): string => title(result === "draw" ? t("result-drawn") : t("result-won", { side: sideName(result) }));

/** Moves by their English names, for a sentence. */
export const notation = (kind: Kind, moves: string): Phrase => (kind === "go" ? { points: moves } : { san: moves });
export const moveText = (kind: Kind, moves: string): string => say(notation(kind, moves));

/** What a move is marked with. */
export type Grade = Judgement | "good" | "best" | "right" | "wrong";

export const SYMBOLS: Record<Grade, string> = { brilliant: "!!", good: "!", best: "★", inaccuracy: "?!", mistake: "?", blunder: "??", right: "✓", wrong: "✗" };

export const gradeTitle = (grade: Grade): string => t(`grade-${grade}`);

export const gradeOf = (verdict: Verdict): Grade => verdict.judgement ?? "good";

export function isError(verdict: Verdict | undefined): verdict is Verdict & { judgement: Judgement } {
  return verdict?.judgement != null && verdict.judgement !== "brilliant";
}

export const other = (side: Side): Side => (side === "black" ? "white" : "black");

/** The side that usually moves first, from whose view a game is scored, and then the other. */
export const sidesOf = (kind: Kind): [Side, Side] => (kind === "go" ? ["black", "white"] : ["white", "black"]);

export function figure(value: number | null | undefined, decimals = 0, unit = ""): string {
  return value == null ? "–" : say({ decimal: value.toFixed(decimals) }) + unit;
}

export function signed(value: number, decimals: number): string {
  return (value > 0 ? "+" : value < 0 ? "−" : "") + figure(Math.abs(value), decimals);
}

/** "3 games", by the message of that `noun`. */
export const counted = (noun: string, count: number): Phrase => message(noun, { count });

export const labelled = (name: Phrase, text: Phrase): string => t("labelled", { name, text });
export const withAside = (text: Phrase, aside: Phrase): string => t("with-aside", { text, aside });

/** "a, b and c", if `last` is the message for "and". */
export function listed(items: Phrase[], last: "list-and" | "list-or" | "list-comma" | "list-clauses"): Phrase {
  const usual = last === "list-clauses" ? last : "list-comma";
  return items.length ? items.reduce((first, second, place) => message(place === items.length - 1 ? last : usual, { first, second })) : "";
}

export function mean(values: (number | null | undefined)[]): number | null {
  const known = values.filter((value) => value != null);
  return known.length ? known.reduce((sum, value) => sum + value) / known.length : null;
}

/** How the first side stands, as far as it is known. */
export interface Score {
  chance?: number;
  lead?: number;
  mate?: number | null;
}

/** "+1.3", "#−2" or "B+4.5". */
export function scoreText(kind: Kind, { lead, mate }: Score): string {
  if (mate != null) return `#${mate < 0 ? "−" : ""}${Math.abs(mate)}`;
  if (lead == null) return "";
  return kind === "go" ? t("lead", { side: lead < 0 ? "white" : "black", points: figure(Math.abs(lead), 1) }) : signed(lead, 1);
}

/** "6.4 points", or "25% of the winning chances". */
export function damageOf(game: Kind, damage: number, decimals = game === "go" ? 1 : 0): Phrase {
  return message("damage", { game, amount: figure(damage, decimals) });
}

/** "a3 is a blunder, and loses 25% of the winning chances." */
export function errorOf(game: Kind, name: string, { judgement, damage }: Verdict): Phrase {
  const values = { game, move: name === "pass" ? message("puzzle-pass") : notation(game, name), judgement: judgement ?? "" };
  return damage >= 1 ? message("error-with-damage", { ...values, damage: damageOf(game, damage) }) : message("error", values);
}

/** What a Go candidate loses against the first. */
export function lossLabel(damage: number, rank: number): string {
  return rank ? signed(-damage, damage < 10 ? 1 : 0) : t("best-label");
}

/** "kgs", or "lichess rapid". */
export const scaleOf = ({ scale, speed }: EstimateData): Phrase => (speed ? message("scale-at-speed", { scale: scale ?? "", speed: message("speed", { speed }) }) : (scale ?? ""));

export const rankLabel = (level: number): string => (level > 0 ? t("level-dan", { number: level }) : t("level-kyu", { number: 1 - level }));

/** For one of gsa's errors, which are in English and may start with a file's name. */
export const capitalised = (text: string): string => text.replace(/^[a-z](?=[a-z]+ )(?!sa )/, (first) => first.toUpperCase());

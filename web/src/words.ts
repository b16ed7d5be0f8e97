// Small words and figures that many screens share.

import type { BySide, Judgement, Kind, Outcome, Side, Verdict } from "./payloads";

export const SIDE_NAMES: BySide<string> = { black: "Black", white: "White" };
export const KIND_NAMES: Record<Kind, string> = { go: "Go", chess: "Chess" };
export const PHASES = ["Opening", "Middlegame", "Endgame"];
export const RESULTS: Record<Outcome, string> = { black: "Black won", white: "White won", draw: "Drawn" };

/** What a move is marked with. */
export type Grade = Judgement | "good" | "best" | "right" | "wrong";

export const GRADES: Record<Grade, { symbol: string; title: string }> = {
  brilliant: { symbol: "!!", title: "Brilliant move" },
  good: { symbol: "!", title: "Good move" },
  best: { symbol: "★", title: "Best move" },
  inaccuracy: { symbol: "?!", title: "Inaccuracy" },
  mistake: { symbol: "?", title: "Mistake" },
  blunder: { symbol: "??", title: "Blunder" },
  right: { symbol: "✓", title: "Right" },
  wrong: { symbol: "✗", title: "Wrong" },
};

export const gradeOf = (verdict: Verdict): Grade => verdict.judgement ?? "good";

export function isError(verdict: Verdict | undefined): verdict is Verdict & { judgement: Judgement } {
  return verdict?.judgement != null && verdict.judgement !== "brilliant";
}

export const other = (side: Side): Side => (side === "black" ? "white" : "black");

/** The side that usually moves first, from whose view a game is scored, and then the other. */
export const sidesOf = (kind: Kind): [Side, Side] => (kind === "go" ? ["black", "white"] : ["white", "black"]);

export function figure(value: number | null | undefined, decimals = 0, unit = ""): string {
  return value == null ? "–" : value.toFixed(decimals) + unit;
}

export function signed(value: number, decimals: number): string {
  return (value > 0 ? "+" : value < 0 ? "−" : "") + Math.abs(value).toFixed(decimals);
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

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
  return kind === "go" ? `${lead < 0 ? "W" : "B"}+${Math.abs(lead).toFixed(1)}` : signed(lead, 1);
}

/** "6.4 points", or "25% of the winning chances". */
export function damageText(kind: Kind, damage: number): string {
  return kind === "go" ? `${damage.toFixed(1)} points` : `${damage.toFixed(0)}% of the winning chances`;
}

/** "a3 is a blunder, and loses 25% of the winning chances." */
export function errorText(kind: Kind, name: string, { judgement, damage }: Verdict): string {
  const move = name === "pass" ? "A pass" : name;
  return `${move} is ${judgement === "inaccuracy" ? "an" : "a"} ${judgement}${damage >= 1 ? `, and loses ${damageText(kind, damage)}` : ""}.`;
}

/** What a Go candidate loses against the first. */
export function lossLabel(damage: number, rank: number): string {
  return rank ? signed(-damage, damage < 10 ? 1 : 0) : "best";
}

export const rankLabel = (level: number): string => (level > 0 ? `${level}d` : `${1 - level}k`);

export const capitalised = (text: string): string => text.replace(/^[a-z](?=[a-z]+ )(?!sa )/, (first) => first.toUpperCase());

// Sentences whose moves can be clicked, to see their lines on the board.

import type { ComponentChildren, JSX } from "preact";

import type { Phrase } from "../language";
import { GAP, piecesOf, say, t } from "../language";
import type { Remark, Verdict } from "../payloads";
import { isSameMove, positionsAlong } from "../rules/position";
import type { Node } from "./tree";

interface Line {
  start: Node;
  moves: string[];
  /** How many of its moves a sentence may name. */
  named: number;
}

/** A board on which lines can be shown. */
export interface Viewer {
  /** How many moves of a line are on the board, if it is. */
  shownOf: (start: Node, names: string[]) => number;
  /** Puts the first `count` moves of a line about `subject` on the board. */
  showLine: (subject: Node, start: Node, names: string[], count: number) => void;
}

interface Props {
  /** The move that the words are about. */
  subject: Node;
  verdict: Verdict;
  viewer: Viewer;
}

function linesOf({ instead, after }: Remark, subject: Node, verdict: Verdict): Line[] {
  const before = subject.parent ?? subject;
  const legal = (start: Node, moves: string[], named: number): Line => {
    return { start, named, moves: moves.slice(0, positionsAlong(start.position, moves).length) };
  };
  // A fact has only the moves that make its point, and the engine's line goes on.
  const lengthened = (own: string[], longer: string[] = []): string[] => (own.every((name, order) => name === longer[order]) ? longer : own);
  return [
    ...(instead ? [legal(before, lengthened(instead, verdict.better[0]?.moves), instead.length)] : []),
    ...(after ? [legal(subject, lengthened(after, verdict.reply), after.length)] : []),
    ...verdict.better.map(({ moves }) => legal(before, moves, 1)),
  ];
}

export function Sentence({ remark, subject, verdict, viewer }: Props & { remark: Remark }): JSX.Element {
  const lines = linesOf(remark, subject, verdict).map((line) => ({ ...line, next: 0 }));
  const parts = piecesOf(remark.text).map(({ text, name = "" }): ComponentChildren => {
    const placeIn = (line: (typeof lines)[number]): number =>
      line.moves.findIndex((own, order) => order >= line.next && order < line.named && isSameMove(own, name));
    const line = lines.find((own) => placeIn(own) >= 0);
    if (!line) return text;
    const count = (line.next = placeIn(line) + 1);
    const show = (): void => viewer.showLine(subject, line.start, line.moves, count);
    return <button class="in-text" title={t("show-on-board")} aria-pressed={viewer.shownOf(line.start, line.moves) === count} onClick={show}>{text}</button>;
  });
  return <>{parts}{GAP}</>;
}

/** A longer `text`, in which some of the verdict's sentences stand. */
export function Paragraph({ text, ...props }: Props & { text: Phrase }): JSX.Element {
  const sentence = (own: Phrase): ComponentChildren => {
    const remark = props.verdict.remarks.find((known) => say(known.text) === say(own));
    return remark ? <Sentence remark={remark} {...props} /> : say(own) + GAP;
  };
  return <>{(Array.isArray(text) ? text : [text]).map(sentence)}</>;
}

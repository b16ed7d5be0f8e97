// Sentences whose moves can be clicked, to see their lines on the board.

import type { ComponentChildren, JSX } from "preact";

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

/** Runs of what can be a move's name, and all that is between them. */
const WORDS = /[\w@=+#-]+|[^\w@=+#-]+/g;
/** After these, a square or a point is a place and no move. */
const PLACE_WORDS = /\b(?:on|around|stones? at|square) $/;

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
  let earlier = "";
  const parts = (remark.text.match(WORDS) ?? []).map((word): ComponentChildren => {
    const isPlace = PLACE_WORDS.test(earlier);
    earlier += word;
    const placeIn = (line: (typeof lines)[number]): number =>
      line.moves.findIndex((name, order) => order >= line.next && order < line.named && isSameMove(name, word));
    const line = isPlace ? undefined : lines.find((own) => placeIn(own) >= 0);
    if (!line) return word;
    const count = (line.next = placeIn(line) + 1);
    const show = (): void => viewer.showLine(subject, line.start, line.moves, count);
    return <button class="in-text" title="Show this on the board" aria-pressed={viewer.shownOf(line.start, line.moves) === count} onClick={show}>{word}</button>;
  });
  return <>{parts} </>;
}

/** A longer `text`, in which some of the verdict's sentences stand. */
export function Paragraph({ text, ...props }: Props & { text: string }): JSX.Element {
  const parts: ComponentChildren[] = [];
  let rest = text;
  for (const remark of props.verdict.remarks) {
    const place = rest.indexOf(remark.text);
    if (place < 0) continue;
    parts.push(rest.slice(0, place), <Sentence remark={remark} {...props} />);
    rest = rest.slice(place + remark.text.length);
  }
  return <>{parts}{rest}</>;
}

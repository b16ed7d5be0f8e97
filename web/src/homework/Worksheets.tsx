// Homework on paper: each student's diagrams, and then the key on pages of its own.

import type { JSX } from "preact";

import { Diagram } from "../board/Board";
import type { PuzzleData } from "../payloads";
import { positionOf } from "../rules/position";

export interface Assignment {
  player: string;
  puzzles: PuzzleData[];
}

function figureOf(puzzle: PuzzleData, place: number): JSX.Element {
  return (
    <figure class={puzzle.start.kind}>
      <figcaption><b>{place + 1}. </b>{puzzle.question}</figcaption>
      <Diagram position={positionOf(puzzle.start)} />
      <p class="blank soft small">{puzzle.player}: {puzzle.theme}</p>
    </figure>
  );
}

function keyEntry({ answer: [first, ...rest], others, verdict, provenance }: PuzzleData): JSX.Element {
  return (
    <li>
      <b>{first}</b>{rest.map((name) => ` ${name}`)}. {others.length > 0 && `As good: ${others.join(", ")}. `}
      <span class="soft">{verdict} {provenance}</span>
    </li>
  );
}

export function Worksheets({ assignments }: { assignments: Assignment[] }): JSX.Element {
  return (
    <div class="paper">
      {assignments.map(({ player, puzzles }) => (
        <section class="sheet"><h2>Homework for {player}</h2><div class="diagrams">{puzzles.map(figureOf)}</div></section>
      ))}
      <section class="key">
        <h2>Key</h2>
        {assignments.map(({ player, puzzles }) => <><h3>{player}</h3><ol>{puzzles.map(keyEntry)}</ol></>)}
      </section>
    </div>
  );
}

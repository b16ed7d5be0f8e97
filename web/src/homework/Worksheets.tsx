// Homework as diagrams: a student's worksheet, and its key.

import type { JSX } from "preact";

import { Diagram } from "../board/Diagram";
import type { Puzzle, Sheet, Stage } from "../payloads";
import { numberLabel, positionOf, positionsAlong } from "../rules/position";

/** Of the other right moves. */
const MOST_LISTED = 4;

export const Stars = ({ puzzle }: { puzzle: Puzzle }): JSX.Element => (
  <span class="stars" role="img" aria-label={["Easy", "Harder", "Hard"][puzzle.stars - 1]}>{"★".repeat(puzzle.stars)}</span>
);

function Problem({ puzzle, number }: { puzzle: Puzzle; number: number }): JSX.Element {
  const { main, threat } = puzzle;
  return (
    <figure>
      <Diagram position={positionOf(main.start)} crop={main.window} />
      <figcaption><b>{number}.</b> {puzzle.question} <Stars puzzle={puzzle} /></figcaption>
      {threat && <p class="blank" />}
      <p class="blank" />
    </figure>
  );
}

export function Worksheet({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <section class="sheet">
      <h1>Homework for {sheet.player} <span class="soft small">{sheet.date}</span></h1>
      <div class="diagrams">{sheet.puzzles.map((puzzle, place) => <Problem puzzle={puzzle} number={place + 1} />)}</div>
    </section>
  );
}

/** "12. Nf3 Nc6 13. d4", or in Go "1 D4, 2 C3", as the diagram has them. */
function lineText({ start, line }: Stage): string {
  const first = positionOf(start);
  if (first.kind === "go") return line.map((name, order) => (line.length > 1 ? `${order + 1}\u00a0${name}` : name)).join(", ");
  const before = [first, ...positionsAlong(first, line)];
  return line.map((name, order) => (order && before[order]?.turn === "black" ? name : `${numberLabel(before[order] ?? first)}\u00a0${name}`)).join(" ");
}

function othersText({ asks }: Stage): string {
  const guesses = Object.entries(asks[0]?.guesses ?? {});
  const right = ["equal", "safe"].flatMap((grade) => guesses.filter(([, own]) => own?.grade === grade).map(([name]) => name));
  return right.length ? ` Also right: ${right.slice(0, MOST_LISTED).join(", ")}${right.length > MOST_LISTED ? " and others" : ""}.` : "";
}

function Answer({ puzzle, number }: { puzzle: Puzzle; number: number }): JSX.Element {
  const { main, threat } = puzzle;
  return (
    <div class="lesson">
      <Diagram position={positionOf(main.start)} line={main.line} crop={main.window} />
      <div>
        <p><b>Puzzle {number}: {lineText(main)}</b>{othersText(main)}</p>
        {threat && <p>{puzzle.played} allows {threat.line.join(" ")}.</p>}
        <p class="soft">{puzzle.title}. {puzzle.verdict} {puzzle.provenance} {puzzle.opponent}</p>
      </div>
    </div>
  );
}

export function Key({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <section class="key">
      <h1>Key for {sheet.player} <span class="soft small">{sheet.date}</span></h1>
      <div class="lessons-on-paper">{sheet.puzzles.map((puzzle, place) => <Answer puzzle={puzzle} number={place + 1} />)}</div>
    </section>
  );
}

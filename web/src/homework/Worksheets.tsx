// Homework as diagrams: a student's worksheet, and its key.

import type { JSX } from "preact";

import { Diagram } from "../board/Diagram";
import type { Phrase } from "../language";
import { message, say, t } from "../language";
import type { Puzzle, Sheet, Stage } from "../payloads";
import { numberLabel, positionOf, positionsAlong } from "../rules/position";
import { labelled, listed, notation } from "../words";

/** Of the other right moves. */
const MOST_LISTED = 4;

export const Stars = ({ puzzle }: { puzzle: Puzzle }): JSX.Element => (
  <span class="stars" role="img" aria-label={t("difficulty", { stars: puzzle.stars })}>{"★".repeat(puzzle.stars)}</span>
);

function Problem({ puzzle, number }: { puzzle: Puzzle; number: number }): JSX.Element {
  const { main, threat } = puzzle;
  return (
    <figure>
      <Diagram position={positionOf(main.start)} crop={main.window} />
      <figcaption><b>{number}.</b> {say(puzzle.question)} <Stars puzzle={puzzle} /></figcaption>
      {threat && <p class="blank" />}
      <p class="blank" />
    </figure>
  );
}

export function Worksheet({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <section class="sheet">
      <h1>{t("homework-for", { name: sheet.player })} <span class="soft small">{sheet.date}</span></h1>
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

function othersText({ asks, start }: Stage): string {
  const guesses = Object.entries(asks[0]?.guesses ?? {});
  const right = ["equal", "safe"].flatMap((grade) => guesses.filter(([, own]) => own?.grade === grade).map(([name]) => name));
  const moves = listed(right.slice(0, MOST_LISTED).map((name) => notation(start.kind, name)), "list-comma");
  if (!right.length) return "";
  return right.length > MOST_LISTED ? t("also-right-and-others", { moves }) : t("also-right", { moves });
}

function Answer({ puzzle, number }: { puzzle: Puzzle; number: number }): JSX.Element {
  const { main, threat } = puzzle;
  const named = (moves: string): Phrase => notation(main.start.kind, moves);
  return (
    <div class="lesson">
      <Diagram position={positionOf(main.start)} line={main.line} crop={main.window} />
      <div>
        <p><b>{labelled(t("puzzle-number", { number }), named(lineText(main)))}</b> {othersText(main)}</p>
        {threat && <p>{t("key-allows", { move: named(puzzle.played), line: named(threat.line.join(" ")) })}</p>}
        <p class="soft">{say(message("as-sentence", { text: puzzle.title }), puzzle.verdict, puzzle.provenance, puzzle.opponent)}</p>
      </div>
    </div>
  );
}

export function Key({ sheet }: { sheet: Sheet }): JSX.Element {
  return (
    <section class="key">
      <h1>{t("key-for", { name: sheet.player })} <span class="soft small">{sheet.date}</span></h1>
      <div class="lessons-on-paper">{sheet.puzzles.map((puzzle, place) => <Answer puzzle={puzzle} number={place + 1} />)}</div>
    </section>
  );
}

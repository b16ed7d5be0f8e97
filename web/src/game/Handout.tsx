// A game's review on paper: its story, a diagram for each lesson, and its record.

import type { JSX } from "preact";

import { Diagram, legendOf, numbered } from "../board/Diagram";
import { GoDiagram } from "../board/GoDiagram";
import { message, say, t } from "../language";
import type { GameData, LessonData, Side } from "../payloads";
import { SYMBOLS, counted, figure, gradeOf, isError, listed, moveText, resultTitle, sideName, sideTitle, sidesOf, withAside } from "../words";
import { lessonsOf, nameOf, studentFirst } from "./Review";
import type { Tree } from "./tree";

/** Four figures fill a page. A small board has too many moves on one point for a long figure. */
const MOST_FIGURES = 4;
const MOVES_A_FIGURE = 50;

interface Props {
  game: GameData;
  tree: Tree;
  student: Side | null;
}

function Lesson({ lesson: { index, text }, game, tree }: Omit<Props, "student"> & { lesson: LessonData }): JSX.Element {
  const { name, verdict } = game.moves[index] ?? {};
  const moves = isError(verdict) ? { played: name, best: verdict.better[0]?.moves[0], reply: verdict.reply[0], stones: verdict.stones } : { line: name ? [name] : [] };
  return <div class="lesson"><Diagram position={tree.at(index).position} {...moves} crop="marks" /><p>{say(text)}</p></div>;
}

/** A review from before there were lessons shows its costliest errors. */
function shownOf(game: GameData, tree: Tree, side: Side): LessonData[] {
  if (game.sides[side].lessons.length) return lessonsOf(game, side);
  const error = (index: number): LessonData => ({ index, text: message("one-of-costliest", { move: tree.at(index + 1).label }) });
  return [...game.sides[side].costliest.map(error), ...lessonsOf(game, side)];
}

function summary(game: GameData, side: Side): string {
  const { accuracy, mistakes, blunders, estimate } = game.sides[side];
  if (accuracy === null) return "";
  const { label, interval, scale } = estimate;
  const level = label && message("handout-level", { level: interval ? message("probably", { level: label, interval }) : label, scale: scale ?? "" });
  return say(message("handout-figures", { percent: figure(accuracy), mistakes: counted("mistakes", mistakes ?? 0), blunders: counted("blunders", blunders ?? 0) }), level);
}

function GoRecord({ game, tree }: Omit<Props, "student">): JSX.Element {
  const count = Math.min(MOST_FIGURES, Math.ceil(game.moves.length / MOVES_A_FIGURE));
  const length = 10 * Math.ceil(game.moves.length / count / 10);
  const figureFrom = (first: number): JSX.Element | null => {
    const { position } = tree.at(first);
    const moves = game.moves.slice(first, first + length);
    if (position.kind !== "go" || !moves.length) return null;
    const { board, labels, notes } = numbered(position, moves, first + 1);
    return (
      <figure>
        <GoDiagram {...{ board, labels }} />
        <figcaption><b>{t("figure-moves", { first: first + 1, last: first + moves.length })}</b> {say(listed(notes, "list-clauses"))}</figcaption>
      </figure>
    );
  };
  return <div class="figures-of-moves">{Array.from({ length: count }, (_, place) => figureFrom(place * length))}</div>;
}

function ChessRecord({ game, tree }: Omit<Props, "student">): JSX.Element {
  const moves = game.moves.map(({ side, name, verdict }, index) => {
    const text = (side === "white" || !index ? tree.at(index + 1).label.replace(" ", "\u00a0") : moveText("chess", name)) + (verdict ? SYMBOLS[gradeOf(verdict)] : "");
    return <>{verdict ? <b>{text}</b> : text} </>;
  });
  return <p>{moves}</p>;
}

export function Handout({ game, tree, student }: Props): JSX.Element {
  const { start, result, writtenResult } = game;
  const player = (side: Side): string => {
    const { name, stated } = game.sides[side];
    return name ? withAside(name, listed([sideTitle(side), ...(stated ? [stated] : [])], "list-clauses")) : sideTitle(side);
  };
  const players = sidesOf(game.kind).map(player).join(" – ");
  const outcome = result && resultTitle(result) + (writtenResult && writtenResult !== "*" ? ` (${writtenResult})` : "");
  const handicap = game.handicap ? [message("handicap", { stones: game.handicap })] : [];
  const terms = start.kind === "go" && say(listed([`${start.width}x${start.height}`, ...handicap, message("komi", { komi: start.komi })], "list-clauses"));
  const facts = [game.event, game.date, terms, game.opening, outcome].filter(Boolean).join(" · ");
  const sides = studentFirst(game, student).filter((side) => game.sides[side].isReviewed);
  return (
    <article class="handout">
      <h1>{players}</h1>
      <p class="soft">{facts}</p>
      <p>{say(game.story, ...game.departures.map(({ text }) => text))}</p>
      {sides.map((side) => (
        <>
          <h2>{shownOf(game, tree, side).length ? t("lessons-for", { name: game.sides[side].name ?? sideName(side) }) : nameOf(game, side)} <span class="soft small">{summary(game, side)}</span></h2>
          <div class="lessons-on-paper">{shownOf(game, tree, side).map((lesson) => <Lesson {...{ lesson, game, tree }} />)}</div>
        </>
      ))}
      {sides.some((side) => shownOf(game, tree, side).length) && <p class="soft small">{say(legendOf(game.kind))}</p>}
      {game.moves.length > 0 && (
        <section class="record">
          <h2>{t("record-title")} {game.kind === "go" && <span class="soft small">{players} · {[terms, outcome].filter(Boolean).join(" · ")}</span>}</h2>
          {game.kind === "go" ? <GoRecord {...{ game, tree }} /> : <ChessRecord {...{ game, tree }} />}
        </section>
      )}
    </article>
  );
}

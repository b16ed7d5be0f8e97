// The review of the whole game: its story, its lessons and each side's figures.

import type { ComponentChildren, JSX } from "preact";

import type { GameData, LessonData, Preset, ReviewState, Side, SideData } from "../payloads";
import { Card } from "../ui/Frame";
import { Badge } from "../ui/moves";
import { PlainTable } from "../ui/tables";
import { TroubleNote } from "../ui/TroubleNote";
import { GRADES, PHASES, SIDE_NAMES, figure, gradeOf, sidesOf } from "../words";
import { Paragraph } from "./Sentence";
import type { Exploration } from "./useExploration";

const EFFORTS: Record<Preset, string> = { fast: "Quick review", default: "Full review", deep: "Deepest review" };

export const nameOf = (game: GameData, side: Side): string => game.sides[side].name ?? SIDE_NAMES[side];

export function ReviewProgress({ effort, state, onReview }: { effort: Preset | null; state: ReviewState | null; onReview: () => void }): JSX.Element {
  if (state?.state === "failed") return <Card><TroubleNote trouble={state.trouble} onRetry={onReview} /></Card>;
  return (
    <section class="card progress">
      {state ? (
        <label>
          {effort ? "Reviewing more deeply…" : "Reviewing the game…"}
          {state.state === "running" ? <progress value={state.fraction} /> : <progress />}
        </label>
      ) : (
        <>
          <span class="soft">{effort ? EFFORTS[effort] : "This game has no review yet."}</span>
          {effort !== "deep" && <button onClick={onReview}>{effort ? "Review more deeply" : "Review it"}</button>}
        </>
      )}
    </section>
  );
}

interface Props {
  game: GameData;
  student: Side | null;
  exploration: Exploration;
}

function Lesson({ lesson, game, exploration }: { lesson: LessonData } & Omit<Props, "student">): JSX.Element {
  const subject = exploration.tree.at(lesson.index + 1);
  const verdict = game.moves[lesson.index]?.verdict;
  return (
    <li class={exploration.node === subject || exploration.node.subject === subject ? "shown" : ""}>
      <button class="show" aria-label={`Show ${subject.label}`} onClick={() => exploration.goTo(subject)}>
        {verdict && <Badge grade={gradeOf(verdict)} />} Show
      </button>{" "}
      {verdict ? <Paragraph text={lesson.text} {...{ subject, verdict }} viewer={exploration} /> : lesson.text}
    </li>
  );
}

export const studentFirst = (game: GameData, student: Side | null): Side[] => sidesOf(game.kind).toSorted((a, b) => Number(b === student) - Number(a === student));

export const lessonsOf = (game: GameData, side: Side): LessonData[] => [...game.sides[side].lessons, game.sides[side].find].filter((lesson) => lesson !== null);

export function Lessons({ game, student, exploration }: Props): JSX.Element | null {
  const sides = studentFirst(game, student);
  if (!game.story && sides.every((side) => !lessonsOf(game, side).length)) return null;
  return (
    <Card title="How it went" name="lessons">
      <p>{game.story}</p>
      {sides.filter((side) => lessonsOf(game, side).length).map((side) => (
        <>
          <h3>Lessons for {nameOf(game, side)}</h3>
          <ul>{lessonsOf(game, side).map((lesson) => <Lesson {...{ lesson, game, exploration }} />)}</ul>
        </>
      ))}
      {game.departures.length > 0 && <h3>The opening</h3>}
      <ul>
        {game.departures.map(({ index, text }) => (
          <li><button class="show" aria-label={`Show the position before ${exploration.tree.at(index + 1).label}`} onClick={() => exploration.goTo(exploration.tree.at(index))}>Show</button> {text}</li>
        ))}
      </ul>
    </Card>
  );
}

function Estimate({ estimate }: SideData): JSX.Element {
  if (!estimate.label) return <span class="soft small">{estimate.reason ?? "–"}</span>;
  const notes = [estimate.interval, estimate.fromMovesAlone && "By the moves alone", estimate.otherScales && `Also ${estimate.otherScales}`, estimate.note];
  return <><b>{estimate.label}</b>{notes.map((note) => note && <div class="soft small">{note}</div>)}</>;
}

export function Figures({ game, exploration }: Omit<Props, "student">): JSX.Element {
  const sides = sidesOf(game.kind);
  const row = (title: ComponentChildren, text: (own: SideData) => ComponentChildren): ComponentChildren[] => {
    return [title, ...sides.map((side) => (game.sides[side].isReviewed ? text(game.sides[side]) : "–"))];
  };
  const costly = (index: number): JSX.Element => {
    const node = exploration.tree.at(index + 1);
    const verdict = game.moves[index]?.verdict;
    const grade = verdict && gradeOf(verdict);
    return <div><button class={`in-text costly ${grade}`} onClick={() => exploration.goTo(node)}>{node.label}{grade && GRADES[grade].symbol}</button></div>;
  };
  const { scale, speed } = game.sides.black.estimate;
  const gss = ({ gss }: SideData): JSX.Element => <>{figure(gss)}{Number(gss) < 0 && <div class="soft small">Nearer to passing than to the best moves</div>}</>;
  const rows = [
    row("Accuracy", (own) => <b>{figure(own.accuracy, 1, "%")}</b>),
    ...PHASES.map((phase, index) => row(<span class="soft">{phase}</span>, (own) => figure(own.phases[index], 0, "%"))),
    ...(game.kind === "go"
      ? [row("Go Strength Score", gss), row("Points lost a move", (own) => figure(own.meanLoss, 1))]
      : [row("Centipawns lost a move", (own) => figure(own.meanLoss)), row(<><Badge grade="brilliant" /> Brilliant moves</>, (own) => figure(own.brilliant))]),
    row(<><Badge grade="inaccuracy" /> Inaccuracies</>, (own) => figure(own.inaccuracies)),
    row(<><Badge grade="mistake" /> Mistakes</>, (own) => figure(own.mistakes)),
    row(<><Badge grade="blunder" /> Blunders</>, (own) => figure(own.blunders)),
    row("Costliest moves", (own) => (own.costliest.length ? own.costliest.map(costly) : "None")),
    row(<>Played like<div class="soft small">{scale} {speed} scale, with the 80% interval</div></>, Estimate),
  ];
  const unreviewed = sides.filter((side) => !game.sides[side].isReviewed);
  return (
    <Card name="figures">
      <PlainTable titles={["", ...sides.map((side) => nameOf(game, side))]} rows={rows} />
      {unreviewed.map((side) => <p class="soft small">{SIDE_NAMES[side]}'s moves are not reviewed.</p>)}
    </Card>
  );
}

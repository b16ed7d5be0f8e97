// The review of the whole game: its story, its lessons and each side's figures.

import type { ComponentChildren, JSX } from "preact";

import { say, t, title } from "../language";
import type { GameData, LessonData, Preset, ReviewState, Side, SideData } from "../payloads";
import { Card } from "../ui/Frame";
import { Badge } from "../ui/moves";
import { PlainTable } from "../ui/tables";
import { TroubleNote } from "../ui/TroubleNote";
import { SYMBOLS, figure, gradeOf, phaseTitles, scaleOf, sideName, sideTitle, sidesOf } from "../words";
import { Paragraph } from "./Sentence";
import type { Exploration } from "./useExploration";

export const nameOf = (game: GameData, side: Side): string => game.sides[side].name ?? sideTitle(side);

export function ReviewProgress({ effort, state, onReview }: { effort: Preset | null; state: ReviewState | null; onReview: () => void }): JSX.Element {
  if (state?.state === "failed") return <Card><TroubleNote trouble={state.trouble} onRetry={onReview} /></Card>;
  return (
    <section class="card progress">
      {state ? (
        <label>
          {effort ? t("reviewing-deeper") : t("reviewing")}
          {state.state === "running" ? <progress value={state.fraction} /> : <progress />}
        </label>
      ) : (
        <>
          <span class="soft">{effort ? t("effort", { effort }) : t("no-review")}</span>
          {effort !== "deep" && <button onClick={onReview}>{effort ? t("review-deeper") : t("review-it")}</button>}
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
      <button class="show" aria-label={t("show-move", { move: subject.label })} onClick={() => exploration.goTo(subject)}>
        {verdict && <Badge grade={gradeOf(verdict)} />} {t("show")}
      </button>{" "}
      {verdict ? <Paragraph text={lesson.text} {...{ subject, verdict }} viewer={exploration} /> : say(lesson.text)}
    </li>
  );
}

export const studentFirst = (game: GameData, student: Side | null): Side[] => sidesOf(game.kind).toSorted((a, b) => Number(b === student) - Number(a === student));

export const lessonsOf = (game: GameData, side: Side): LessonData[] => [...game.sides[side].lessons, game.sides[side].find].filter((lesson) => lesson !== null);

export function Lessons({ game, student, exploration }: Props): JSX.Element | null {
  const sides = studentFirst(game, student);
  if (!say(game.story) && sides.every((side) => !lessonsOf(game, side).length)) return null;
  return (
    <Card title={t("story-title")} name="lessons">
      <p>{say(game.story)}</p>
      {sides.filter((side) => lessonsOf(game, side).length).map((side) => (
        <>
          <h3>{t("lessons-for", { name: game.sides[side].name ?? sideName(side) })}</h3>
          <ul>{lessonsOf(game, side).map((lesson) => <Lesson {...{ lesson, game, exploration }} />)}</ul>
        </>
      ))}
      {game.departures.length > 0 && <h3>{t("opening-title", { game: game.kind })}</h3>}
      <ul>
        {game.departures.map(({ index, text }) => (
          <li><button class="show" aria-label={t("show-before", { move: exploration.tree.at(index + 1).label })} onClick={() => exploration.goTo(exploration.tree.at(index))}>{t("show")}</button> {say(text)}</li>
        ))}
      </ul>
    </Card>
  );
}

function Estimate({ estimate }: SideData): JSX.Element {
  if (!estimate.label) return <span class="soft small">{say(estimate.reason ?? "–")}</span>;
  const notes = [estimate.interval, estimate.fromMovesAlone && title(t("estimate-moves-alone")), estimate.otherScales && title(t("estimate-also", { levels: estimate.otherScales })), estimate.note];
  return <><b>{say(estimate.label)}</b>{notes.map((note) => note && <div class="soft small">{say(note)}</div>)}</>;
}

export function Figures({ game, exploration }: Omit<Props, "student">): JSX.Element {
  const sides = sidesOf(game.kind);
  const row = (heading: ComponentChildren, text: (own: SideData) => ComponentChildren): ComponentChildren[] => {
    return [heading, ...sides.map((side) => (game.sides[side].isReviewed ? text(game.sides[side]) : "–"))];
  };
  const costly = (index: number): JSX.Element => {
    const node = exploration.tree.at(index + 1);
    const verdict = game.moves[index]?.verdict;
    const grade = verdict && gradeOf(verdict);
    return <div><button class={`in-text costly ${grade}`} onClick={() => exploration.goTo(node)}>{node.label}{grade && SYMBOLS[grade]}</button></div>;
  };
  const gss = ({ gss }: SideData): JSX.Element => <>{figure(gss)}{Number(gss) < 0 && <div class="soft small">{t("gss-negative")}</div>}</>;
  const rows = [
    row(t("accuracy-title"), (own) => <b>{figure(own.accuracy, 1, "%")}</b>),
    ...phaseTitles(game.kind).map((phase, index) => row(<span class="soft">{phase}</span>, (own) => figure(own.phases[index], 0, "%"))),
    ...(game.kind === "go"
      ? [row(t("gss-title"), gss), row(t("points-lost-title"), (own) => figure(own.meanLoss, 1))]
      : [row(t("centipawns-lost-title"), (own) => figure(own.meanLoss)), row(<><Badge grade="brilliant" /> {t("brilliant-moves-title")}</>, (own) => figure(own.brilliant))]),
    row(<><Badge grade="inaccuracy" /> {t("inaccuracies-title")}</>, (own) => figure(own.inaccuracies)),
    row(<><Badge grade="mistake" /> {t("mistakes-title")}</>, (own) => figure(own.mistakes)),
    row(<><Badge grade="blunder" /> {t("blunders-title")}</>, (own) => figure(own.blunders)),
    row(t("costliest-title"), (own) => (own.costliest.length ? own.costliest.map(costly) : t("none"))),
    row(<>{t("played-like-title")}<div class="soft small">{t("scale-with-interval", { scale: scaleOf(game.sides.black.estimate) })}</div></>, Estimate),
  ];
  const unreviewed = sides.filter((side) => !game.sides[side].isReviewed);
  return (
    <Card name="figures">
      <PlainTable titles={["", ...sides.map((side) => nameOf(game, side))]} rows={rows} />
      {unreviewed.map((side) => <p class="soft small">{t("side-not-reviewed", { side: sideName(side) })}</p>)}
    </Card>
  );
}

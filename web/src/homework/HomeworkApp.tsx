// A page of puzzles. The address says what is shown: #STUDENT, or #STUDENT/PUZZLE, each from 1.

import type { JSX } from "preact";

import { say, t } from "../language";
import type { HomeworkData, Puzzle, Sheet } from "../payloads";
import { link, useRoute } from "../route";
import { Card, Frame } from "../ui/Frame";
import { PRINT, WithPaper } from "../ui/Paper";
import { PlainTable } from "../ui/tables";
import { labelled } from "../words";
import { Attempt } from "./Attempt";
import { HandIn } from "./HandIn";
import type { Event } from "./progress";
import { daysToWait, isHalfDone, markOf, record } from "./progress";
import { Results, markTitle } from "./Results";
import { Key, Stars, Worksheet } from "./Worksheets";

const BACK = <a href="#">← {t("all-students")}</a>;

function standing(sheet: Sheet, puzzle: Puzzle): JSX.Element {
  const [days, mark] = [daysToWait(sheet, puzzle), markOf(sheet, puzzle)];
  if (isHalfDone(sheet, puzzle)) return <>{t("to-finish")}</>;
  if (mark === "not_opened") return <>{puzzle.streak === null ? t("to-do") : t("to-do-again")}</>;
  const next = days !== null && ` · ${t("due-again", { count: days })}`;
  return <><span class={mark}>{markTitle(mark)}</span>{next}</>;
}

/** The numbers of those to do today. */
const dueNumbers = (sheet: Sheet): number[] => sheet.puzzles.flatMap((puzzle, place) => (daysToWait(sheet, puzzle) === 0 ? [place + 1] : []));

function ClassList({ data: { audience, sheets, results } }: { data: HomeworkData }): JSX.Element {
  const isTeacher = audience === "teacher";
  const rows = sheets.map((sheet, place) => [<a href={link([place + 1])}>{sheet.player}</a>, sheet.puzzles.length, isTeacher ? sheet.puzzles.filter(({ streak }) => streak !== null).length : dueNumbers(sheet).length]);
  return (
    <Frame title={isTeacher ? t("teachers-page") : t("homework")} subtitle={isTeacher && t("teachers-page-warning")} actions={PRINT}>
      <div class="stack">
        <Card title={isTeacher && t("set-on", { date: sheets[0]?.date ?? "" })}><PlainTable titles={["", t("puzzles-title"), isTeacher ? t("missed-before") : t("to-do")]} rows={rows} /></Card>
        <Results sets={results} />
      </div>
    </Frame>
  );
}

interface SheetProps {
  student: number;
  sheet: Sheet;
  isAlone: boolean;
}

function PuzzleList({ student, sheet, isAlone }: SheetProps): JSX.Element {
  const due = dueNumbers(sheet);
  const rows = sheet.puzzles.map((puzzle, place) => [<><a href={link([student, place + 1])}>{place + 1}. {say(puzzle.title)}</a> <Stars puzzle={puzzle} /></>, standing(sheet, puzzle)]);
  return (
    <Frame title={t("homework-for", { name: sheet.player })} subtitle={t("set-from-own-games", { date: sheet.date })} nav={!isAlone && BACK} actions={PRINT}>
      <Card>
        <div class="buttons">
          {due[0] ? <a class="button primary" href={link([student, due[0]])}>{t("homework-start", { count: due.length })}</a> : t("homework-done")}
          {sheet.id && <HandIn sheet={sheet} id={sheet.id} isDone={!due.length} />}
        </div>
        <PlainTable titles={["", ""]} rows={rows} />
        <p class="soft small">{t("homework-comes-back")}</p>
      </Card>
    </Frame>
  );
}

function TeachersSheet({ student, sheet }: Omit<SheetProps, "isAlone">): JSX.Element {
  const actions = <><a class="button" href={link([student, 1])}>{t("try-puzzles")}</a>{PRINT}</>;
  return <Frame title={sheet.player} nav={BACK} actions={actions}><Card><Key sheet={sheet} /></Card></Frame>;
}

function PuzzleScreen({ student, sheet, number, puzzle, isTeacher }: Omit<SheetProps, "isAlone"> & { number: number; puzzle: Puzzle; isTeacher: boolean }): JSX.Element {
  const onNext = (): void => {
    const due = isTeacher ? [number + 1].filter((own) => own <= sheet.puzzles.length) : dueNumbers(sheet);
    const next = due.find((other) => other > number) ?? due[0];
    location.assign(link(next ? [student, next] : [student]));
  };
  // A teacher's tries are not the student's.
  const onEvent = (event: Event): void => (isTeacher ? undefined : record(sheet, puzzle, event));
  return (
    <Frame title={labelled(t("number-of", { number, total: sheet.puzzles.length }), puzzle.title)} nav={<a href={link([student])}>← {sheet.player}</a>} isWide>
      <Attempt {...{ puzzle, onEvent, onNext }} />
    </Frame>
  );
}

export function HomeworkApp({ data }: { data: HomeworkData }): JSX.Element {
  const route = useRoute();
  const isTeacher = data.audience === "teacher";
  const isAlone = data.sheets.length === 1 && !isTeacher;
  const [named = 0, number = 0] = route.path.map(Number);
  const student = isAlone ? 1 : named;
  const sheet = data.sheets[student - 1];
  const puzzle = sheet?.puzzles[number - 1];
  const printed = sheet ? [sheet] : data.sheets;
  const paper = (): JSX.Element => (
    <>{printed.map((own) => <Worksheet sheet={own} />)}{data.audience !== "student" && printed.map((own) => <Key sheet={own} />)}</>
  );

  let screen = <ClassList data={data} />;
  if (sheet) screen = isTeacher ? <TeachersSheet {...{ student, sheet }} /> : <PuzzleList key={route.visit} {...{ student, sheet, isAlone }} />;
  if (sheet && puzzle) screen = <PuzzleScreen key={route.visit} {...{ student, sheet, number, puzzle, isTeacher }} />;
  return <WithPaper paper={paper}>{screen}</WithPaper>;
}

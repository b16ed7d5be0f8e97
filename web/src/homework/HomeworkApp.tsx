// A page of puzzles. The address says what is shown: #STUDENT, or #STUDENT/PUZZLE, each from 1.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { PuzzleData } from "../payloads";
import { link, useRoute } from "../route";
import { Card, Frame } from "../ui/Frame";
import { PlainTable } from "../ui/tables";
import { Attempt } from "./Attempt";
import { daysToWait } from "./schedule";
import type { Assignment } from "./Worksheets";
import { Worksheets } from "./Worksheets";

const PRINT = <button onClick={() => print()}>Print</button>;

function standing(puzzle: PuzzleData): string {
  const days = daysToWait(puzzle);
  return days === null ? "Solved" : (["To do", "Again tomorrow"][days] ?? `Again in ${days} days`);
}

/** The numbers of those to do today. */
const dueNumbers = (puzzles: PuzzleData[]): number[] => puzzles.flatMap((puzzle, place) => (daysToWait(puzzle) === 0 ? [place + 1] : []));

function ClassList({ assignments }: { assignments: Assignment[] }): JSX.Element {
  const rows = assignments.map(({ player, puzzles }, place) => [<a href={link([place + 1])}>{player}</a>, puzzles.length, dueNumbers(puzzles).length]);
  return <Frame title="Homework" actions={PRINT}><Card><PlainTable titles={["", "Puzzles", "To do"]} rows={rows} /></Card></Frame>;
}

function PuzzleList({ student, assignment: { player, puzzles }, isAlone }: { student: number; assignment: Assignment; isAlone: boolean }): JSX.Element {
  const due = dueNumbers(puzzles);
  const rows = puzzles.map((puzzle, place) => [<a href={link([student, place + 1])}>{place + 1}. {puzzle.theme}</a>, standing(puzzle)]);
  return (
    <Frame title={`Homework for ${player}`} nav={!isAlone && <a href="#">← All students</a>} actions={PRINT}>
      <Card>
        <div class="buttons">{due[0] ? <a class="button primary" href={link([student, due[0]])}>Start: {due.length} to do</a> : "Nothing more for today."}</div>
        <PlainTable titles={["", ""]} rows={rows} />
        <p class="soft small">A puzzle that you miss comes back on later days, when you open this page in the same browser.</p>
      </Card>
    </Frame>
  );
}

export function HomeworkApp({ puzzles: all }: { puzzles: PuzzleData[] }): JSX.Element {
  const route = useRoute();
  const assignments = useMemo(() => {
    return [...new Set(all.map(({ player }) => player))].map((player) => ({ player, puzzles: all.filter((own) => own.player === player) }));
  }, [all]);
  const [named = 0, number = 0] = route.path.map(Number);
  const student = assignments.length === 1 ? 1 : named;
  const assignment = assignments[student - 1];
  const puzzle = assignment?.puzzles[number - 1];
  const paper = useMemo(() => <Worksheets assignments={assignment ? [assignment] : assignments} />, [assignment]);

  let screen = <ClassList assignments={assignments} />;
  if (assignment) screen = <PuzzleList {...{ student, assignment }} isAlone={assignments.length === 1} />;
  if (assignment && puzzle) {
    const onNext = (): void => {
      const due = dueNumbers(assignment.puzzles);
      const next = due.find((other) => other > number) ?? due[0];
      location.assign(link(next ? [student, next] : [student]));
    };
    screen = (
      <Frame title={`${number} of ${assignment.puzzles.length}: ${puzzle.theme}`} nav={<a href={link([student])}>← {puzzle.player}</a>} isWide>
        <Attempt key={route.visit} {...{ puzzle, onNext }} />
      </Frame>
    );
  }
  return <><div class="screen">{screen}</div>{paper}</>;
}

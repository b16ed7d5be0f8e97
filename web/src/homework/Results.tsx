// Who did what of each set, for the teacher.

import type { JSX } from "preact";

import type { Mark, SetResults, StudentResults } from "../payloads";
import { Card } from "../ui/Frame";
import { Details } from "../ui/Details";
import { PlainTable } from "../ui/tables";

export const MARKS: Record<Mark, string> = { right_at_once: "Right at once", right_later: "Right later", missed: "Missed", not_opened: "Not opened" };

function row({ player, handedIn, puzzles }: StudentResults, set: number): (JSX.Element | string | number)[] {
  const list = <ol class="small">{puzzles.map(({ title, mark }) => <li>{title}: <span class={mark}>{MARKS[mark].toLowerCase()}</span></li>)}</ol>;
  const counts = Object.keys(MARKS).map((mark) => puzzles.filter((own) => own.mark === mark).length);
  return [<Details name={`${set} ${player}`} summary={player}>{list}</Details>, handedIn ?? "Not yet", ...counts];
}

export function Results({ sets }: { sets: SetResults[] }): JSX.Element {
  return (
    <>
      {sets.map(({ date, students }, place) => (
        <Card title={`Homework of ${date}`} name="results">
          <PlainTable titles={["", "Handed in", ...Object.values(MARKS)]} rows={students.map((student) => row(student, place))} />
        </Card>
      ))}
    </>
  );
}

// Who did what of each set, for the teacher.

import type { JSX } from "preact";

import { t } from "../language";
import type { Mark, SetResults, StudentResults } from "../payloads";
import { Card } from "../ui/Frame";
import { Details } from "../ui/Details";
import { PlainTable } from "../ui/tables";
import { labelled } from "../words";

const MARKS: Mark[] = ["right_at_once", "right_later", "missed", "not_opened"];

export const markTitle = (mark: Mark): string => t(`mark-${mark.replaceAll("_", "-")}`);

function row({ player, handedIn, puzzles }: StudentResults, set: number): (JSX.Element | string | number)[] {
  const list = <ol class="small">{puzzles.map(({ title, mark }) => <li>{labelled(title, "")}<span class={mark}>{markTitle(mark).toLowerCase()}</span></li>)}</ol>;
  const counts = MARKS.map((mark) => puzzles.filter((own) => own.mark === mark).length);
  return [<Details name={`${set} ${player}`} summary={player}>{list}</Details>, handedIn ?? t("not-yet"), ...counts];
}

export function Results({ sets }: { sets: SetResults[] }): JSX.Element {
  return (
    <>
      {sets.map(({ date, students }, place) => (
        <Card title={t("results-title", { date })} name="results">
          <PlainTable titles={["", t("results-handed-in"), ...MARKS.map(markTitle)]} rows={students.map((student) => row(student, place))} />
        </Card>
      ))}
    </>
  );
}

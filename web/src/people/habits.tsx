// What a player should work on, what goes well, and how each habit has changed.

import type { JSX } from "preact";

import { LEGENDS } from "../board/Diagram";
import type { Change, Comparison, Direction, PlanData } from "../payloads";
import { Card } from "../ui/Frame";
import { PlainTable } from "../ui/tables";
import { counted, figure } from "../words";
import type { Subject } from "./appearances";
import { ExampleBoards } from "./examples";
import { GamesButton } from "./Games";

const DIRECTIONS: Record<Direction, string> = { better: "Better", steady: "No clear change", worse: "Worse" };

interface Props {
  plan: PlanData;
  subject: Subject;
}

export function Priorities({ plan, subject }: Props): JSX.Element {
  const { strength } = plan;
  return (
    <Card title="Priorities">
      <ol class="priorities">
        {plan.priorities.map(({ title, text, drill, examples, games }) => (
          <li>
            <h3>{title}</h3>
            <p>{text} <GamesButton title={`Games for “${title}”`} places={games} /></p>
            <p class="drill"><b>Drill. </b>{drill}</p>
            <ExampleBoards {...{ examples, subject }} />
          </li>
        ))}
      </ol>
      <p>{plan.note}</p>
      {strength && <p>{strength.text} <GamesButton title="Games that show the strong point" label={`See the ${counted(strength.games.length, "game")} where it went well`} places={strength.games} /></p>}
      <p class="soft small">{plan.peers} {plan.priorities.length > 0 && LEGENDS[subject.player.kind]}</p>
    </Card>
  );
}

export function Habits({ plan, subject }: Props): JSX.Element {
  const most = Math.max(1, ...plan.habits.map(({ frequency }) => frequency.count));
  const rows = plan.habits.map(({ title, frequency: { count, peer_rate } }) => [
    <>{title}<div class="bar" style={{ width: `${(100 * count) / most}%` }} /></>,
    count,
    figure(peer_rate * subject.games.length),
  ]);
  return <Card title="Serious errors, by the habit that would stop them"><PlainTable titles={["", "You", "Your peers"]} rows={rows} /></Card>;
}

function changeRow({ title, before, after, priority_before, trend }: Change): (JSX.Element | string)[] {
  const name = <>{title} {priority_before && <span class="tag">was priority {priority_before}</span>}</>;
  return [name, figure(before.rate, 2), figure(after.rate, 2), <span class={trend}>{DIRECTIONS[trend]}</span>];
}

export function ChangeTable({ comparison, habits }: { comparison: Comparison; habits: Change[] }): JSX.Element {
  const { games_before, games_after } = comparison;
  if (!habits.length) return <p>There is nothing to compare in {counted(games_before, "game")} before and {counted(games_after, "game")} since.</p>;
  return <PlainTable titles={["Errors a game", `${counted(games_before, "game")} before`, `${counted(games_after, "game")} since`, ""]} rows={habits.map(changeRow)} />;
}

export function Changes({ comparison }: { comparison: Comparison }): JSX.Element {
  return (
    <Card title={`Before ${comparison.date}, and since`}>
      <ChangeTable comparison={comparison} habits={comparison.habits} />
      {comparison.games_left_out > 0 && <p class="soft small">This leaves out {counted(comparison.games_left_out, "game")} without a clear date.</p>}
    </Card>
  );
}

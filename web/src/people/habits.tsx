// What a player should work on, what goes well, and how each habit has changed.

import type { JSX } from "preact";

import { legendOf } from "../board/Diagram";
import { GAP, message, say, t, title as asTitle } from "../language";
import type { Change, Comparison, PlanData } from "../payloads";
import { Card } from "../ui/Frame";
import { PlainTable } from "../ui/tables";
import { counted, figure } from "../words";
import type { Subject } from "./appearances";
import { ExampleBoards } from "./examples";
import { GamesButton } from "./Games";

interface Props {
  plan: PlanData;
  subject: Subject;
}

export function Priorities({ plan, subject }: Props): JSX.Element {
  const { strength } = plan;
  return (
    <Card title={t("plan-priorities")}>
      <ol class="priorities">
        {plan.priorities.map(({ title, text, drill, examples, games }) => (
          <li>
            <h3>{say(title)}</h3>
            <p>{say(text)} <GamesButton title={t("games-for-habit", { title })} places={games} /></p>
            <p class="drill"><b>{t("as-sentence", { text: message("plan-drill") }) + GAP}</b>{say(drill)}</p>
            <ExampleBoards {...{ examples, subject }} />
          </li>
        ))}
      </ol>
      <p>{say(plan.note)}</p>
      {strength && <p>{say(strength.text)} <GamesButton title={t("games-of-strength")} label={t("see-good-games", { count: strength.games.length })} places={strength.games} /></p>}
      <p class="soft small">{say(plan.peers, plan.priorities.length > 0 && legendOf(subject.player.kind))}</p>
    </Card>
  );
}

export function Habits({ plan, subject }: Props): JSX.Element {
  const most = Math.max(1, ...plan.habits.map(({ frequency }) => frequency.count));
  const rows = plan.habits.map(({ title, frequency: { count, peer_rate } }) => [
    <>{say(title)}<div class="bar" style={{ width: `${(100 * count) / most}%` }} /></>,
    count,
    figure(peer_rate * subject.games.length),
  ]);
  return <Card title={t("habits-title")}><PlainTable titles={["", t("you"), t("your-peers")]} rows={rows} /></Card>;
}

function changeRow({ habit, before, after, priority_before, trend }: Change): (JSX.Element | string)[] {
  const name = <>{t(`habit-${habit.replaceAll("_", "-")}`)} {priority_before && <span class="tag">{t("compare-was-priority", { number: priority_before })}</span>}</>;
  return [name, figure(before.rate, 2), figure(after.rate, 2), <span class={trend}>{asTitle(t(`trend-${trend}`))}</span>];
}

export function ChangeTable({ comparison, habits }: { comparison: Comparison; habits: Change[] }): JSX.Element {
  const [before, after] = [counted("games", comparison.games_before), counted("games", comparison.games_after)];
  if (!habits.length) return <p>{t("compare-nothing", { before, after })}</p>;
  return <PlainTable titles={[t("compare-rate"), t("compare-before", { games: before }), t("compare-since", { games: after }), ""]} rows={habits.map(changeRow)} />;
}

export function Changes({ comparison }: { comparison: Comparison }): JSX.Element {
  return (
    <Card title={t("compare-title", { date: comparison.date })}>
      <ChangeTable comparison={comparison} habits={comparison.habits} />
      {comparison.games_left_out > 0 && <p class="soft small">{t("compare-left-out", { games: counted("games", comparison.games_left_out) })}</p>}
    </Card>
  );
}

// How a player's errors go with their time.

import type { JSX } from "preact";

import { say, t } from "../language";
import type { BandData, PlanData } from "../payloads";
import { Card } from "../ui/Frame";
import { PlainTable } from "../ui/tables";
import { figure } from "../words";
import type { Subject } from "./appearances";
import { ExampleList } from "./examples";

function Bands({ title, bands }: { title: string; bands: BandData[] }): JSX.Element | null {
  const rows = bands.map(({ label, moves, errors }) => [say(label), moves, figure((100 * errors) / moves, 0, "%")]);
  return rows.length ? <PlainTable titles={[title, t("moves-title"), t("clock-errors")]} rows={rows} /> : null;
}

export function Clock({ plan: { clock }, subject }: { plan: PlanData; subject: Subject }): JSX.Element | null {
  if (!clock.byTimeLeft.length && !clock.losses) return null;
  return (
    <Card title={t("clock-title")}>
      <div class="columns"><Bands title={t("clock-thinking-time")} bands={clock.byThinkingTime} /><Bands title={t("clock-time-left")} bands={clock.byTimeLeft} /></div>
      {clock.rushing && <p>{say(clock.rushing)}</p>}
      <ExampleList examples={clock.rushed} subject={subject} />
      {clock.losses && <p>{say(clock.losses)}</p>}
      <ExampleList examples={clock.lost} subject={subject} />
    </Card>
  );
}

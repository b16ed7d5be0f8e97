// How a player's errors go with their time.

import type { JSX } from "preact";

import type { BandData, PlanData } from "../payloads";
import { Card } from "../ui/Frame";
import { PlainTable } from "../ui/tables";
import { figure } from "../words";
import type { Subject } from "./appearances";
import { ExampleList } from "./examples";

function Bands({ title, bands }: { title: string; bands: BandData[] }): JSX.Element | null {
  const rows = bands.map(({ label, moves, errors }) => [label, moves, figure((100 * errors) / moves, 0, "%")]);
  return rows.length ? <PlainTable titles={[title, "Moves", "Mistakes and blunders"]} rows={rows} /> : null;
}

export function Clock({ plan: { clock }, subject }: { plan: PlanData; subject: Subject }): JSX.Element | null {
  if (!clock.byTimeLeft.length && !clock.losses) return null;
  return (
    <Card title="The clock">
      <div class="columns"><Bands title="Thinking time" bands={clock.byThinkingTime} /><Bands title="Time left" bands={clock.byTimeLeft} /></div>
      {clock.rushing && <p>{clock.rushing}</p>}
      <ExampleList examples={clock.rushed} subject={subject} />
      {clock.losses && <p>{clock.losses}</p>}
      <ExampleList examples={clock.lost} subject={subject} />
    </Card>
  );
}

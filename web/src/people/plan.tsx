// What a player should work on: priorities, openings and the clock, each with its examples.

import type { ComponentChildren, JSX } from "preact";

import { nameOf } from "../game/Review";
import type { BandData, ExampleData, OpeningData, PlanData, Side } from "../payloads";
import { Card } from "../ui/Frame";
import { PlainTable } from "../ui/tables";
import { SIDE_NAMES, counted, figure, sidesOf, signed } from "../words";
import type { Subject } from "./appearances";

const MOST_OPENINGS = 6;
const MOST_REPEATED_ERRORS = 5;

interface Props {
  plan: PlanData;
  subject: Subject;
}

/** They are found open again after a look at a game. */
const opened = new Set<string>();

function Details({ name, summary, children }: { name: string; summary: ComponentChildren; children: ComponentChildren }): JSX.Element {
  const remember = (event: JSX.TargetedEvent<HTMLDetailsElement>): unknown => (event.currentTarget.open ? opened.add(name) : opened.delete(name));
  return <details open={opened.has(name)} onToggle={remember}><summary>{summary}</summary>{children}</details>;
}

function ExampleLink({ example, subject }: { example: ExampleData; subject: Subject }): JSX.Element {
  return <a href={subject.linkTo(example.game, example.index + 1)}>{example.label}{example.opponent && ` against ${example.opponent}`}</a>;
}

function Examples({ examples, subject, remarkOn }: { examples: ExampleData[]; subject: Subject; remarkOn?: (example: ExampleData) => string | null }): JSX.Element | null {
  const item = (example: ExampleData): JSX.Element => {
    const remark = remarkOn?.(example);
    return <li><ExampleLink {...{ example, subject }} />{remark && `: ${remark}`}</li>;
  };
  return examples.length ? <ul class="small">{examples.map(item)}</ul> : null;
}

export function Priorities({ plan, subject }: Props): JSX.Element {
  return (
    <Card title="Priorities">
      {!plan.priorities.length && <p>These games have no mistake or blunder.</p>}
      <ol class="priorities">
        {plan.priorities.map(({ title, text, isClear, examples }) => (
          <li>
            <h3>{title} {isClear && <span class="tag">clear</span>}</h3>
            <p>{text}</p>
            <Examples {...{ examples, subject }} remarkOn={({ reason, best }) => reason ?? (best && `${best} was better.`)} />
          </li>
        ))}
      </ol>
      {plan.strength && <p><b>A strength. </b>{plan.strength}</p>}
    </Card>
  );
}

function openingRow({ side, name, games, score, lead }: OpeningData, subject: Subject): ComponentChildren[] {
  const own = subject.games.filter(({ place }) => games.includes(place)).reverse();
  const links = own.map(({ game, place }) => (
    <li><a href={subject.linkTo(place)}>{sidesOf(game.kind).map((player) => nameOf(game, player)).join(" – ")}</a>{game.date && `, ${game.date}`}</li>
  ));
  return [
    <Details name={`${subject.place} ${side} ${name}`} summary={name}><ul class="small">{links}</ul></Details>,
    games.length,
    figure(score === null ? null : 100 * score, 0, "%"),
    lead === null ? "–" : signed(lead, 1),
  ];
}

export function Openings({ plan, subject, side }: Props & { side: Side }): JSX.Element | null {
  const openings = plan.openings.filter((opening) => opening.side === side);
  if (!openings.length) return null;
  const titles = ["", "Games", "Score", `Move 10, ${plan.leadUnit}`];
  const rows = openings.map((opening) => openingRow(opening, subject));
  const rest = rows.splice(MOST_OPENINGS);
  const repeated = openings.flatMap((opening) => opening.repeated).sort((a, b) => b.length - a.length).slice(0, MOST_REPEATED_ERRORS);
  return (
    <Card title={`Openings as ${SIDE_NAMES[side]}`}>
      <PlainTable {...{ titles, rows }} />
      {rest.length > 0 && <Details name={`${subject.place} ${side}`} summary={counted(rest.length, "other")}><PlainTable titles={titles} rows={rest} /></Details>}
      <ul class="small">
        {repeated.map(([example, ...earlier]) => example && (
          <li>Wrong {earlier.length + 1} times in one position, last with <ExampleLink {...{ example, subject }} />{example.best && `. ${example.best} was better.`}</li>
        ))}
      </ul>
    </Card>
  );
}

function Bands({ title, bands }: { title: string; bands: BandData[] }): JSX.Element | null {
  const rows = bands.map(({ label, moves, errors }) => [label, moves, figure((100 * errors) / moves, 0, "%")]);
  return rows.length ? <PlainTable titles={[title, "Moves", "Mistakes and blunders"]} rows={rows} /> : null;
}

function timeTaken({ seconds, clock }: ExampleData): string | null {
  if (seconds === null || clock === null) return null;
  return `${figure(seconds, 0, " s")}, with ${clock >= 120 ? figure(clock / 60, 0, " min") : figure(clock, 0, " s")} left.`;
}

export function Clock({ plan: { clock }, subject }: Props): JSX.Element | null {
  if (!clock.byTimeLeft.length && !clock.losses) return null;
  return (
    <Card title="The clock">
      <div class="columns"><Bands title="Thinking time" bands={clock.byThinkingTime} /><Bands title="Time left" bands={clock.byTimeLeft} /></div>
      {clock.rushing && <p>{clock.rushing}</p>}
      <Examples examples={clock.rushed} subject={subject} remarkOn={timeTaken} />
      {clock.losses && <p>{clock.losses}</p>}
      <Examples examples={clock.lost} subject={subject} />
    </Card>
  );
}

// One player: their strength over time, what to work on, and every game.

import type { ComponentChildren, JSX } from "preact";

import { nameOf } from "../game/Review";
import { Card, Frame } from "../ui/Frame";
import type { Column } from "../ui/tables";
import { PlainTable, SortableTable } from "../ui/tables";
import { PHASES, SIDE_NAMES, counted, figure, mean, other, rankLabel, sidesOf } from "../words";
import type { Appearance, Subject } from "./appearances";
import { meanAccuracy, trendText } from "./appearances";
import { Clock, Openings, Priorities } from "./plan";
import { TimeChart } from "./TimeChart";

/** A curve pools so many games at each point. */
const WINDOW = 10;
const LATEST_LESSONS = 5;
const NO_REASON = "Other, with no simple reason";

interface Props {
  subject: Subject;
}

const record = (games: Appearance[]): string => [1, 0.5, 0].map((points) => games.filter((game) => game.points === points).length).join("–");

function Tiles({ subject: { player, games } }: Props): JSX.Element {
  const tile = (title: string, value: string, detail?: string | null): JSX.Element => (
    <Card><p class="soft small">{title}</p><p class="big">{value}</p><p class="soft small">{detail}</p></Card>
  );
  const { estimate, trend } = player;
  const early = Math.floor(games.length / 2);
  const halves = `The estimate from the last ${games.length - early} games against the first ${early}`;
  return (
    <div class="tiles">
      {tile("Estimate", estimate.label ?? "–", estimate.interval ? `80% likely ${estimate.interval}` : estimate.reason)}
      {tile("Accuracy", figure(meanAccuracy(games), 1, "%"))}
      {tile("Won–drawn–lost", record(games), counted(games.length, "game"))}
      {tile("Trend", trendText(player), trend ? halves + (trend.isClear ? "" : ", which may be chance") : "Needs four games")}
    </div>
  );
}

function Charts({ subject: { player, games, linkTo } }: Props): JSX.Element {
  const steps = games.map((game, order) => ({ game, order, label: game.game.date ?? `game ${order + 1}`, link: linkTo(game.place) }));
  const estimates = steps.map(({ game, ...step }) => ({ ...step, ...game, value: game.estimate, dot: games.length > 1 ? null : game.estimate }));
  const accuracies = steps.map((step) => {
    return { ...step, value: meanAccuracy(games.slice(Math.max(0, step.order - WINDOW + 1), step.order + 1)), dot: step.game.own.accuracy };
  });
  return (
    <div class="columns">
      <Card title="Estimate over time">
        <TimeChart title="Estimate over time" steps={estimates} units={player.hasRanks ? [1, 2, 5, 10] : [10, 50, 100, 200, 500]} tickLabel={player.hasRanks ? rankLabel : String} />
        <p class="soft small">
          From the last ten games at each point. The band is the 80% interval.
          {games.some(({ stated }) => stated !== null) && ` The dashed line is the stated ${player.hasRanks ? "rank" : "rating"}.`}
        </p>
      </Card>
      <Card title="Accuracy over time">
        <TimeChart title="Accuracy over time" steps={accuracies} units={[5, 10, 20]} tickLabel={(tick) => `${tick}%`} />
        <p class="soft small">A dot is a game, and the line the mean of the last ten.</p>
      </Card>
    </div>
  );
}

function LatestLessons({ subject: { games, linkTo } }: Props): JSX.Element | null {
  const items = games.toReversed().flatMap(({ game, own, side, place }) => own.lessons.slice(0, 1).map(({ index, text }) => (
    <li><a href={linkTo(place, index + 1)}>Against {nameOf(game, other(side))}{game.date && `, ${game.date}`}</a>: {text}</li>
  )));
  return items.length ? <Card title="Latest lessons"><ul>{items.slice(0, LATEST_LESSONS)}</ul></Card> : null;
}

function RecurringErrors({ subject: { games, linkTo } }: Props): JSX.Element {
  const kinds = new Map<string, { count: number; damage: number; link: string }>();
  for (const { own, place } of games) {
    for (const { title, indices, worstDamage } of own.errors) {
      const earlier = kinds.get(title ?? NO_REASON);
      const worst = earlier && earlier.damage >= worstDamage ? earlier : { damage: worstDamage, link: linkTo(place, (indices[0] ?? 0) + 1) };
      kinds.set(title ?? NO_REASON, { ...worst, count: (earlier?.count ?? 0) + indices.length });
    }
  }
  const sorted = [...kinds].sort(([a, first], [b, second]) => Number(a === NO_REASON) - Number(b === NO_REASON) || second.count - first.count);
  const most = Math.max(...sorted.map(([, { count }]) => count));
  const rows = sorted.map(([title, { count, link }]) => [
    <>{title}<div class="bar" style={{ width: `${(100 * count) / most}%` }} /></>,
    count,
    figure(count / games.length, 1),
    <a href={link}>show</a>,
  ]);
  return <Card title="All errors, inaccuracies too">{rows.length ? <PlainTable titles={["", "Times", "A game", "Worst"]} rows={rows} /> : <p>No errors.</p>}</Card>;
}

function ByPhase({ subject: { games } }: Props): JSX.Element {
  const rows = PHASES.map((name, phase) => {
    const reaching = games.filter(({ game }) => game.phases[phase] != null);
    const errors = reaching.map(({ game, own }) => {
      const isInPhase = (index: number): boolean => game.phases.findLastIndex((start) => start !== null && start <= index) === phase;
      return own.errors.flatMap(({ indices }) => indices).filter(isInPhase).length;
    });
    return [name, reaching.length, figure(mean(games.map(({ own }) => own.phases[phase])), 0, "%"), figure(mean(errors), 1)];
  });
  return <Card title="By phase"><PlainTable titles={["", "Games", "Accuracy", "Errors a game"]} rows={rows} /></Card>;
}

function Results({ title, groups }: { title: string; groups: { name: string; games: Appearance[] }[] }): JSX.Element {
  const rows = groups.filter(({ games }) => games.length).map(({ name, games }) => {
    const score = mean(games.map((game) => game.points));
    return [name, games.length, record(games), figure(score === null ? null : 100 * score, 0, "%"), figure(meanAccuracy(games), 0, "%")];
  });
  return <Card title={title}><PlainTable titles={["", "Games", "W–D–L", "Score", "Accuracy"]} rows={rows} /></Card>;
}

function Games({ subject: { place, games, linkTo } }: Props): JSX.Element {
  const columns: Column<Appearance>[] = [
    { title: "Date", value: (game) => games.indexOf(game), text: (game) => game.game.date ?? `Game ${games.indexOf(game) + 1}` },
    { title: "Opponent", value: ({ game, side }) => nameOf(game, other(side)) },
    { title: "Colour", value: ({ side }) => SIDE_NAMES[side], isWide: true },
    { title: "Result", value: ({ points }) => points, text: ({ points }) => (points === null ? "–" : ["Lost", "Drawn", "Won"][2 * points]) },
    { title: "Moves", value: ({ length }) => length, isWide: true },
    { title: "Accuracy", value: ({ own }) => own.accuracy, text: ({ own }) => figure(own.accuracy, 0, "%") },
    { title: "Blunders", value: ({ own }) => own.blunders, isWide: true },
    { title: "Played like", value: ({ own }) => own.estimate.value, isWide: true,
      text: ({ own }) => own.estimate.label ?? <span class="soft small">{own.estimate.reason ?? "–"}</span> },
  ];
  return <Card title="Games"><SortableTable name={`games ${place}`} columns={columns} items={games} linkOf={(game) => linkTo(game.place)} first={{ column: 0, descends: true }} /></Card>;
}

export function PlayerPage({ subject, nav, note }: Props & { nav: ComponentChildren; note?: string }): JSX.Element {
  const { player, games } = subject;
  const { plan, estimate, kind } = player;
  const [short, long] = kind === "go" ? [120, 220] : [25, 45];
  const lasting = (name: string, from: number, to: number): { name: string; games: Appearance[] } => {
    return { name, games: games.filter(({ length }) => from <= length && length < to) };
  };
  const facts = [
    player.pooledNames,
    [estimate.scale, estimate.speed, "scale"].filter(Boolean).join(" "),
    estimate.otherScales && `also ${estimate.otherScales}`,
    estimate.fromMovesAlone && "by the moves alone",
    estimate.note,
    player.bySpeed,
    player.stated && `mean stated ${player.stated}`,
  ];
  return (
    <Frame title={player.name ?? "No name"} subtitle={facts.filter(Boolean).join(" · ")} nav={nav}>
      <div class="stack">
        {note && <p class="soft">{note}</p>}
        <Tiles subject={subject} />
        {plan && <Priorities {...{ plan, subject }} />}
        <Charts subject={subject} />
        {plan && <div class="columns">{sidesOf(kind).map((side) => <Openings {...{ plan, subject, side }} />)}</div>}
        {plan && <Clock {...{ plan, subject }} />}
        <LatestLessons subject={subject} />
        <div class="columns">
          <RecurringErrors subject={subject} />
          <div class="stack">
            <ByPhase subject={subject} />
            <Results title="By colour" groups={sidesOf(kind).map((side) => ({ name: SIDE_NAMES[side], games: games.filter((game) => game.side === side) }))} />
            <Results title="By moves in the game" groups={[lasting(`Under ${short}`, 0, short), lasting(`${short} to ${long - 1}`, short, long), lasting(`${long} or more`, long, Infinity)]} />
          </div>
        </div>
        <Games subject={subject} />
      </div>
    </Frame>
  );
}

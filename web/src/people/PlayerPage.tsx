// One player: their strength over time, what to work on, and every game.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import type { Phrase } from "../language";
import { message, say, speakOf, t, title } from "../language";
import { Card, Frame } from "../ui/Frame";
import { PRINT, WithPaper } from "../ui/Paper";
import { PlainTable } from "../ui/tables";
import { counted, figure, labelled, listed, mean, other, phaseTitles, scaleOf, sideName, sideTitle, sidesOf } from "../words";
import type { Appearance, Subject } from "./appearances";
import { meanAccuracy, trendText } from "./appearances";
import { Charts } from "./charts";
import { Clock } from "./Clock";
import type { Choice } from "./Games";
import { ChooseGames, Games, GamesButton } from "./Games";
import { Changes, Habits, Priorities } from "./habits";
import { Book, Openings } from "./openings";
import { ParentsPage } from "./ParentsPage";

const LATEST_LESSONS = 5;

/** By a player's name. The list is found as it was left, after a look at a game. */
const choices = new Map<string, Choice | null>();

interface Props {
  subject: Subject;
}

const record = (games: Appearance[]): string => [1, 0.5, 0].map((points) => games.filter((game) => game.points === points).length).join("–");

function Tiles({ subject: { player, games } }: Props): JSX.Element {
  const tile = (heading: string, value: Phrase, detail?: Phrase | null, buttons?: ComponentChildren): JSX.Element => (
    <Card><p class="soft small">{heading}</p><p class="big">{say(value)}</p><p class="soft small">{say(detail)}</p><p class="small">{buttons}</p></Card>
  );
  const { estimate, trend } = player;
  const early = Math.floor(games.length / 2);
  const halves = { late: games.length - early, early };
  const places = (own: Appearance[]): number[] => own.map(({ place }) => place);
  const rated = <GamesButton title={t("games-behind-estimate")} places={places(games.filter(({ own }) => own.estimate.value !== null))} />;
  const compared = trend && (
    <>
      <GamesButton title={t("earlier-games-title")} label={t("earlier-games")} places={places(games.slice(0, early))} />{" · "}
      <GamesButton title={t("later-games-title")} label={t("later-games")} places={places(games.slice(early))} />
    </>
  );
  return (
    <div class="tiles">
      {tile(t("estimate-title"), estimate.label ?? "–", estimate.interval ? t("likely", { interval: estimate.interval }) : estimate.reason, rated)}
      {tile(t("accuracy-title"), figure(meanAccuracy(games), 1, "%"))}
      {tile(t("record-long"), record(games), counted("games", games.length))}
      {tile(t("trend-title"), trendText(player), trend ? (trend.isClear ? t("trend-halves", halves) : t("trend-halves-unclear", halves)) : t("trend-needs-games"), compared)}
    </div>
  );
}

function LatestLessons({ subject: { games, linkTo } }: Props): JSX.Element | null {
  const items = games.toReversed().flatMap(({ game, own, side, place }) => own.lessons.slice(0, 1).map(({ index, text }) => (
    <li><a href={linkTo(place, index + 1)}>{say(listed([message("against-title", { name: game.sides[other(side)].name ?? sideName(other(side)) }), ...(game.date ? [game.date] : [])], "list-clauses"))}</a>{labelled("", text)}</li>
  )));
  return items.length ? <Card title={t("latest-lessons")}><ul>{items.slice(0, LATEST_LESSONS)}</ul></Card> : null;
}

function ByPhase({ subject: { games, player } }: Props): JSX.Element {
  const rows = phaseTitles(player.kind).map((name, phase) => {
    const reaching = games.filter(({ game }) => game.phases[phase] != null);
    const errors = reaching.map(({ own }) => own.errorsByPhase[phase]);
    return [name, reaching.length, figure(mean(games.map(({ own }) => own.phases[phase])), 0, "%"), figure(mean(errors), 1)];
  });
  return <Card title={t("by-phase")}><PlainTable titles={["", t("games-title"), t("accuracy-title"), t("all-errors-title")]} rows={rows} /></Card>;
}

function Results({ heading, groups }: { heading: string; groups: { name: string; games: Appearance[] }[] }): JSX.Element {
  const rows = groups.filter(({ games }) => games.length).map(({ name, games }) => {
    const score = mean(games.map((game) => game.points));
    return [name, games.length, record(games), figure(score === null ? null : 100 * score, 0, "%"), figure(meanAccuracy(games), 0, "%")];
  });
  return <Card title={heading}><PlainTable titles={["", t("games-title"), t("record-short"), t("score-title"), t("accuracy-title")]} rows={rows} /></Card>;
}

interface PageProps extends Props {
  nav: ComponentChildren;
  note?: string;
}

export function PlayerPage(props: PageProps): JSX.Element {
  speakOf(props.subject.player.kind);
  const { subject } = props;
  const name = `${subject.player.name} ${subject.player.kind} ${subject.games.map(({ place }) => place).join()}`;
  const [choice, setChoice] = useState(choices.get(name) ?? null);
  const choose = (own: Choice | null): void => setChoice((choices.set(name, own), own));
  return (
    <WithPaper paper={() => <ParentsPage subject={subject} />}>
      <ChooseGames.Provider value={choose}><PlayerScreen {...props} choice={choice} /></ChooseGames.Provider>
    </WithPaper>
  );
}

function PlayerScreen({ subject, nav, note, choice }: PageProps & { choice: Choice | null }): JSX.Element {
  const { player, games } = subject;
  const { plan, estimate, kind } = player;
  const [short, long] = kind === "go" ? [120, 220] : [25, 45];
  const lasting = (name: string, from: number, to: number): { name: string; games: Appearance[] } => {
    return { name, games: games.filter(({ length }) => from <= length && length < to) };
  };
  const facts = [
    player.pooledNames,
    t("scale-name", { scale: scaleOf(estimate) }),
    estimate.otherScales && t("estimate-also", { levels: estimate.otherScales }),
    estimate.fromMovesAlone && t("estimate-moves-alone"),
    estimate.note,
    player.bySpeed,
    player.stated && t("mean-stated", { level: player.stated }),
  ];
  return (
    <Frame title={player.name ?? t("no-name")} subtitle={facts.map((fact) => say(fact)).filter(Boolean).join(" · ")} nav={nav} actions={PRINT}>
      <div class="stack">
        {note && <p class="soft">{note}</p>}
        <Tiles subject={subject} />
        {plan && <Priorities {...{ plan, subject }} />}
        {plan?.comparison && <Changes comparison={plan.comparison} />}
        <Charts subject={subject} />
        {plan?.book && <Book book={plan.book} subject={subject} />}
        {plan && <div class="columns">{sidesOf(kind).map((side) => <Openings {...{ plan, subject, side }} />)}</div>}
        {plan && <Clock {...{ plan, subject }} />}
        <LatestLessons subject={subject} />
        <div class="columns">
          {plan && <Habits {...{ plan, subject }} />}
          <div class="stack">
            <ByPhase subject={subject} />
            <Results heading={t("by-colour")} groups={sidesOf(kind).map((side) => ({ name: sideTitle(side), games: games.filter((game) => game.side === side) }))} />
            <Results heading={t("by-length")} groups={[lasting(title(t("band-under", { to: short })), 0, short), lasting(t("band-between", { from: short, to: long - 1 }), short, long), lasting(t("band-from", { from: long }), long, Infinity)]} />
          </div>
        </div>
        <Games {...{ subject, choice }} />
      </div>
    </Frame>
  );
}

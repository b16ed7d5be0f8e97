// A player's page on paper, in words for someone who does not play.

import type { JSX } from "preact";

import { LEGENDS } from "../board/Diagram";
import type { PlanData, PlayerData } from "../payloads";
import { KIND_NAMES, counted } from "../words";
import type { Subject } from "./appearances";
import { EstimateChart } from "./charts";
import { ExampleBoard, exampleName } from "./examples";
import { ChangeTable } from "./habits";

function gamesText({ player, games }: Subject): string {
  const [won, drawn, lost] = [1, 0.5, 0].map((points) => games.filter((game) => game.points === points).length);
  const dates = games.flatMap(({ game }) => game.date ?? []);
  const period = dates.length > 1 && dates[0] !== dates.at(-1) ? `, from ${dates[0]} to ${dates.at(-1)}` : "";
  return `A computer has gone through ${counted(games.length, "game")} of ${player.name ?? "this player"}'s${period}: ${won} won, ${drawn ? `${drawn} drawn, ` : ""}${lost} lost.`;
}

function strengthText({ estimate: { label, interval, scale }, hasRanks }: PlayerData): string {
  if (!label) return "These games are too few or too short to tell the level.";
  const explanation = hasRanks
    ? "Beginners start at about 25k (kyu), and the number falls as they improve. After 1k come the dan ranks, from 1d upwards."
    : "A higher number is stronger, and a lead of 200 points wins about three games in four.";
  return `The moves are like those of a player ${hasRanks ? "ranked" : "rated"} ${label} on the ${scale} scale${interval ? `, and the true level is probably ${interval}` : ""}. ${explanation}`;
}

function trendText({ trend, hasRanks }: PlayerData): string {
  if (!trend) return "";
  if (!trend.isClear) return "The later games are not clearly stronger or weaker than the earlier ones. Progress usually takes a few months to show.";
  const size = hasRanks ? counted(Math.max(1, Math.round(Math.abs(trend.change))), "rank") : `${10 * Math.round(Math.abs(trend.change) / 10)} points`;
  return `The later games are about ${size} ${trend.change > 0 ? "stronger" : "weaker"} than the earlier ones.`;
}

function Advice({ plan, subject }: { plan: PlanData; subject: Subject }): JSX.Element {
  const { comparison, strength } = plan;
  const followed = comparison?.habits.filter((own) => own.priority_before) ?? [];
  return (
    <>
      {strength && <><h2>What you do well</h2><p>{strength.text}</p></>}
      <h2>What to work on</h2>
      {plan.priorities.map(({ title, text, drill, examples: [example] }, place) => (
        <div class="lesson">
          {example && <ExampleBoard {...{ example, subject }} />}
          <div>
            <h3>{place + 1}. {title}</h3>
            <p>{text}</p>
            <p><b>How to practise. </b>{drill}</p>
            {example && <p class="soft small">The diagram shows {exampleName(example)}. {example.remark}</p>}
          </div>
        </div>
      ))}
      <p>{plan.note}</p>
      <p class="soft small">{plan.priorities.length > 0 && LEGENDS[subject.player.kind]} {plan.peers}</p>
      {comparison && followed.length > 0 && <section><h2>The priorities before {comparison.date}, and how they have gone since</h2><ChangeTable comparison={comparison} habits={followed} /></section>}
    </>
  );
}

export function ParentsPage({ subject }: { subject: Subject }): JSX.Element {
  const { player } = subject;
  return (
    <article class="parents-page">
      <h1>{KIND_NAMES[player.kind]} report{player.name && ` for ${player.name}`}</h1>
      <p>{gamesText(subject)}</p>
      <h2>How strong</h2>
      <p>{strengthText(player)}</p>
      <p>{trendText(player)}</p>
      {player.trend && <EstimateChart subject={subject} />}
      {player.plan && <Advice plan={player.plan} subject={subject} />}
    </article>
  );
}

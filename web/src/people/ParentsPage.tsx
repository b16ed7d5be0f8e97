// A player's page on paper, in words for someone who does not play.

import type { JSX } from "preact";

import { legendOf } from "../board/Diagram";
import { GAP, message, say, t } from "../language";
import type { PlanData, PlayerData } from "../payloads";
import { counted } from "../words";
import type { Subject } from "./appearances";
import { EstimateChart } from "./charts";
import { ExampleBoard, exampleName } from "./examples";
import { ChangeTable } from "./habits";

function gamesText({ player, games }: Subject): string {
  const [won = 0, drawn = 0, lost = 0] = [1, 0.5, 0].map((points) => games.filter((game) => game.points === points).length);
  const results = drawn ? message("parents-results-with-draws", { won, drawn, lost }) : message("parents-results", { won, lost });
  const dates = games.flatMap(({ game }) => game.date ?? []);
  const [first = "", last = ""] = [dates[0], dates.at(-1)];
  const values = { games: counted("games", games.length), name: player.name ?? message("this-player"), results, first, last };
  return first === last ? t("parents-games", values) : t("parents-games-dated", values);
}

function strengthText({ estimate: { label, interval, scale }, hasRanks }: PlayerData): string {
  if (!label) return t("parents-no-level");
  const form = hasRanks ? "rank" : "rating";
  const level = message("parents-level", { form, level: label, scale: scale ?? "" });
  return say(level, interval && message("parents-interval", { interval }), message("parents-scale", { form }));
}

function trendText({ trend, hasRanks }: PlayerData): string {
  if (!trend) return "";
  if (!trend.isClear) return t("parents-no-trend");
  const change = Math.abs(trend.change);
  const size = hasRanks ? counted("ranks", Math.max(1, Math.round(change))) : counted("rating-points", 10 * Math.round(change / 10));
  return trend.change > 0 ? t("parents-stronger", { size }) : t("parents-weaker", { size });
}

function Advice({ plan, subject }: { plan: PlanData; subject: Subject }): JSX.Element {
  const { comparison, strength } = plan;
  const followed = comparison?.habits.filter((own) => own.priority_before) ?? [];
  return (
    <>
      {strength && <><h2>{t("parents-strength")}</h2><p>{say(strength.text)}</p></>}
      <h2>{t("parents-priorities")}</h2>
      {plan.priorities.map(({ title, text, drill, examples: [example] }, place) => (
        <div class="lesson">
          {example && <ExampleBoard {...{ example, subject }} />}
          <div>
            <h3>{place + 1}. {say(title)}</h3>
            <p>{say(text)}</p>
            <p><b>{t("parents-drill") + GAP}</b>{say(drill)}</p>
            {example && <p class="soft small">{say(message("parents-diagram", { example: exampleName(example) }), example.remark)}</p>}
          </div>
        </div>
      ))}
      <p>{say(plan.note)}</p>
      <p class="soft small">{say(plan.priorities.length > 0 && legendOf(subject.player.kind), plan.peers)}</p>
      {comparison && followed.length > 0 && <section><h2>{t("parents-comparison", { date: comparison.date })}</h2><ChangeTable comparison={comparison} habits={followed} /></section>}
    </>
  );
}

export function ParentsPage({ subject }: { subject: Subject }): JSX.Element {
  const { player } = subject;
  return (
    <article class="parents-page">
      <h1>{player.name ? t("parents-title-for", { game: player.kind, name: player.name }) : t("parents-title", { game: player.kind })}</h1>
      <p>{gamesText(subject)}</p>
      <h2>{t("parents-how-strong")}</h2>
      <p>{strengthText(player)}</p>
      <p>{trendText(player)}</p>
      {player.trend && <EstimateChart subject={subject} />}
      {player.plan && <Advice plan={player.plan} subject={subject} />}
    </article>
  );
}

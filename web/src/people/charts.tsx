// A player's estimate and accuracy, game by game.

import type { JSX } from "preact";

import { message, say, t } from "../language";
import { Card } from "../ui/Frame";
import { rankLabel } from "../words";
import type { Subject } from "./appearances";
import { meanAccuracy } from "./appearances";
import type { Step } from "./TimeChart";
import { TimeChart } from "./TimeChart";

/** A curve pools so many games at each point. */
const WINDOW = 10;

const stepAt = ({ games, linkTo }: Subject, order: number): Pick<Step, "label" | "link"> => ({
  label: games[order]?.game.date ?? t("game-number", { number: order + 1 }),
  link: linkTo(games[order]?.place ?? 0),
});

export function EstimateChart({ subject }: { subject: Subject }): JSX.Element {
  const { player, games } = subject;
  const steps = games.map((game, order) => ({ ...game, ...stepAt(subject, order), value: game.estimate, dot: games.length > 1 ? null : game.estimate }));
  return (
    <>
      <TimeChart title={t("estimate-over-time")} steps={steps} units={player.hasRanks ? [1, 2, 5, 10] : [10, 50, 100, 200, 500]} tickLabel={player.hasRanks ? rankLabel : String} />
      <p class="soft small">
        {say(message("estimate-chart-legend"), games.some(({ stated }) => stated !== null) && message("estimate-chart-stated", { scale: player.hasRanks ? "rank" : "rating" }))}
      </p>
    </>
  );
}

export function Charts({ subject }: { subject: Subject }): JSX.Element {
  const { games } = subject;
  const accuracies = games.map(({ own }, order) => {
    return { ...stepAt(subject, order), value: meanAccuracy(games.slice(Math.max(0, order - WINDOW + 1), order + 1)), dot: own.accuracy };
  });
  return (
    <div class="columns">
      <Card title={t("estimate-over-time")}><EstimateChart subject={subject} /></Card>
      <Card title={t("accuracy-over-time")}>
        <TimeChart title={t("accuracy-over-time")} steps={accuracies} units={[5, 10, 20]} tickLabel={(tick) => `${tick}%`} />
        <p class="soft small">{t("accuracy-chart-legend")}</p>
      </Card>
    </div>
  );
}

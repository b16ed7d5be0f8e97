// A player's estimate and accuracy, game by game.

import type { JSX } from "preact";

import { Card } from "../ui/Frame";
import { rankLabel } from "../words";
import type { Subject } from "./appearances";
import { meanAccuracy } from "./appearances";
import type { Step } from "./TimeChart";
import { TimeChart } from "./TimeChart";

/** A curve pools so many games at each point. */
const WINDOW = 10;

const stepAt = ({ games, linkTo }: Subject, order: number): Pick<Step, "label" | "link"> => ({
  label: games[order]?.game.date ?? `game ${order + 1}`,
  link: linkTo(games[order]?.place ?? 0),
});

export function EstimateChart({ subject }: { subject: Subject }): JSX.Element {
  const { player, games } = subject;
  const steps = games.map((game, order) => ({ ...game, ...stepAt(subject, order), value: game.estimate, dot: games.length > 1 ? null : game.estimate }));
  return (
    <>
      <TimeChart title="Estimate over time" steps={steps} units={player.hasRanks ? [1, 2, 5, 10] : [10, 50, 100, 200, 500]} tickLabel={player.hasRanks ? rankLabel : String} />
      <p class="soft small">
        The line is the estimate from the last ten games at each point. Four times in five, the true level is within the band.
        {games.some(({ stated }) => stated !== null) && ` The dashed line is the stated ${player.hasRanks ? "rank" : "rating"}.`}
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
      <Card title="Estimate over time"><EstimateChart subject={subject} /></Card>
      <Card title="Accuracy over time">
        <TimeChart title="Accuracy over time" steps={accuracies} units={[5, 10, 20]} tickLabel={(tick) => `${tick}%`} />
        <p class="soft small">A dot is a game, and the line the mean of the last ten.</p>
      </Card>
    </div>
  );
}

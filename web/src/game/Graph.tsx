// How the game went: White's chances in chess, and the score in Go. A click near an error goes to it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../language";
import type { GameData } from "../payloads";
import { useWidth } from "../ui/hooks";
import type { Score } from "../words";
import { SYMBOLS, gradeOf, isError, phaseTitles, scoreText, sideTitle } from "../words";
import type { Exploration } from "./useExploration";

const HEIGHT = 104;
const MARGIN = 6;
/** In pixels. */
const SNAP = 10;
const LEAST_POINTS = 5;
const RADII = { inaccuracy: 3, mistake: 4, blunder: 5, brilliant: 4, good: 3 };

interface Props {
  game: GameData;
  /** From a review that is under way, by the number of moves played. */
  firstLooks: Record<number, Score | undefined>;
  exploration: Exploration;
}

export function Graph({ game, firstLooks, exploration }: Props): JSX.Element {
  const [frame, width] = useWidth<HTMLDivElement>();
  const [hovered, setHovered] = useState<number | null>(null);
  const { kind, moves, phases } = game;
  const scoreAt = (ply: number): Score => firstLooks[ply] ?? moves[ply - 1] ?? {};
  const valueAt = (ply: number): number | undefined => {
    const { lead, chance } = scoreAt(ply);
    return kind === "go" ? lead : chance === undefined ? undefined : chance - 50;
  };
  const known = exploration.tree.game.flatMap((_, ply) => {
    const value = valueAt(ply);
    return value === undefined ? [] : [{ ply, value }];
  });
  const most = kind === "go" ? LEAST_POINTS * Math.ceil(Math.max(1, ...known.map(({ value }) => Math.abs(value))) / LEAST_POINTS) : 50;
  const x = (ply: number): number => MARGIN + ((width - 2 * MARGIN) * ply) / Math.max(1, moves.length);
  const y = (value: number): number => HEIGHT / 2 - ((HEIGHT / 2 - MARGIN) * value) / most;
  const curve = known.map(({ ply, value }) => `${x(ply).toFixed(1)},${y(value).toFixed(1)}`).join(" ");
  const area = `${x(known[0]?.ply ?? 0)},${y(0)} ${curve} ${x(known.at(-1)?.ply ?? 0)},${y(0)}`;
  const marked = moves.flatMap(({ verdict }, index) => {
    const isShown = verdict && !verdict.isRepeat && (isError(verdict) || verdict.judgement);
    return isShown ? [{ ply: index + 1, grade: verdict.judgement ?? "brilliant", damage: verdict.damage }] : [];
  });

  const plyUnder = (event: JSX.TargetedMouseEvent<SVGSVGElement>): number => {
    const left = event.clientX - event.currentTarget.getBoundingClientRect().left;
    const near = marked.filter(({ ply }) => Math.abs(x(ply) - left) <= SNAP);
    // A graver error pulls from further away.
    const pull = ({ ply, grade }: (typeof marked)[number]): number => Math.abs(x(ply) - left) - 1.5 * RADII[grade];
    const [snapped] = near.sort((a, b) => pull(a) - pull(b));
    const share = (left - MARGIN) / (width - 2 * MARGIN);
    return snapped?.ply ?? Math.max(0, Math.min(moves.length, Math.round(share * moves.length)));
  };
  const describe = (ply: number): string => {
    const verdict = moves[ply - 1]?.verdict;
    return `${exploration.tree.at(ply).label || t("the-start")}${verdict ? SYMBOLS[gradeOf(verdict)] : ""} ${scoreText(kind, scoreAt(ply))}`;
  };
  const [upper, lower] = kind === "go" ? ["black", "white"] : ["white", "black"];
  const title = kind === "go" ? t("graph-score") : t("graph-chances");
  return (
    <section class="card graph">
      <h2>{title} <span class="soft">{hovered === null ? "" : describe(hovered)}</span></h2>
      <div ref={frame}>
        <svg class="chart" width="100%" viewBox={`0 0 ${width} ${HEIGHT}`} height={HEIGHT} role="img" aria-label={t("graph-label", { title })}
          onClick={(event) => exploration.goTo(exploration.tree.at(plyUnder(event)))}
          onMouseMove={(event) => setHovered(plyUnder(event))}
          onMouseLeave={() => setHovered(null)}>
          <clipPath id="upper"><rect width={width} height={y(0)} /></clipPath>
          <polygon class={lower} points={area} />
          <polygon class={upper} points={area} clip-path="url(#upper)" />
          <line class="level" x2={width} y1={y(0)} y2={y(0)} />
          {phases.map((start, phase) => phase > 0 && start !== null && (
            <>
              <line class="edge" x1={x(start)} x2={x(start)} y2={HEIGHT} />
              {x(phases[phase + 1] ?? moves.length) - x(start) > 70 && <text x={x(start) + 4} y={11}>{phaseTitles(kind)[phase]}</text>}
            </>
          ))}
          <text x={4} y={11}>{kind === "go" ? t("lead", { side: "black", points: most }) : sideTitle("white")}</text>
          <text x={4} y={HEIGHT - 4}>{kind === "go" ? t("lead", { side: "white", points: most }) : sideTitle("black")}</text>
          <polyline class="curve" points={curve} />
          {hovered !== null && <line class="edge" x1={x(hovered)} x2={x(hovered)} y2={HEIGHT} />}
          <line class="now" x1={x(exploration.node.ply)} x2={x(exploration.node.ply)} y2={HEIGHT} />
          {marked.toSorted((a, b) => a.damage - b.damage).map(({ ply, grade }) => <circle class={`mark ${grade}`} cx={x(ply)} cy={y(valueAt(ply) ?? 0)} r={RADII[grade]} />)}
        </svg>
      </div>
    </section>
  );
}

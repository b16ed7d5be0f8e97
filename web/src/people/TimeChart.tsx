// A figure over a player's games. It is drawn in pixels, so that its text keeps its size.

import type { JSX } from "preact";

import { t } from "../language";
import { useWidth } from "../ui/hooks";

const [HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [220, 44, 12, 14, 22];
const STRIDES = [1, 2, 4, 10, 20, 50, 100, 200, 1000];
const MOST_TICKS = 5;

type Value = number | null | undefined;

/** One for each game. */
export interface Step {
  label: string;
  link: string;
  value: Value;
  low?: Value;
  high?: Value;
  /** That game's own. */
  dot?: Value;
  stated?: Value;
}

interface Props {
  title: string;
  steps: Step[];
  /** The distances between ticks to choose from. */
  units: number[];
  tickLabel: (tick: number) => string;
}

export function TimeChart({ title, steps, units, tickLabel }: Props): JSX.Element {
  const [frame, measured] = useWidth<HTMLDivElement>();
  const width = measured || 500;
  const all = steps.flatMap(({ value, low, high, dot, stated }) => [value, low, high, dot, stated]).filter((value) => value != null);
  if (!all.length) return <p class="soft">{t("no-figure")}</p>;
  const [least, most] = [Math.min(...all), Math.max(...all)];
  const unit = units.find((own) => (most - least) / own <= MOST_TICKS) ?? Math.max(...units);
  const top = Math.ceil(most / unit) * unit;
  const bottom = Math.min(Math.floor(least / unit) * unit, top - unit);
  const ticks = Array.from({ length: Math.round((top - bottom) / unit) + 1 }, (_, place) => bottom + place * unit);
  const last = Math.max(1, steps.length - 1);
  const x = (step: number): number => LEFT + ((width - LEFT - RIGHT) * step) / last;
  const y = (value: number): number => TOP + ((HEIGHT - TOP - BOTTOM) * (top - value)) / (top - bottom);
  const points = (field: "value" | "low" | "high" | "stated"): string[] =>
    steps.flatMap((step, place) => (step[field] == null ? [] : [`${x(place).toFixed(1)},${y(step[field]).toFixed(1)}`]));
  const stride = STRIDES.find((own) => x(own) - x(0) > 110) ?? last;
  const pick = (event: JSX.TargetedMouseEvent<SVGSVGElement>): void => {
    const share = (event.clientX - event.currentTarget.getBoundingClientRect().left - LEFT) / (width - LEFT - RIGHT);
    const step = steps[Math.max(0, Math.min(steps.length - 1, Math.round(share * last)))];
    if (step) location.assign(step.link);
  };
  return (
    <div ref={frame}>
      <svg class="chart over-time" width="100%" height={HEIGHT} viewBox={`0 0 ${width} ${HEIGHT}`} role="img" aria-label={title} onClick={pick}>
        {ticks.map((tick) => <><line class="grid" x1={x(0)} x2={x(last)} y1={y(tick)} y2={y(tick)} /><text x={LEFT / 2 - 2} y={y(tick)}>{tickLabel(tick)}</text></>)}
        {steps.map(({ label }, place) => place % stride === 0 && <text x={Math.min(x(place), width - 3.6 * label.length)} y={HEIGHT - 9}>{label}</text>)}
        <polygon class="band" points={[...points("low"), ...points("high").reverse()].join(" ")} />
        <polyline class="curve" points={points("value").join(" ")} />
        <polyline class="stated" points={points("stated").join(" ")} />
        {steps.map(({ dot }, place) => dot != null && <circle class="dot" cx={x(place)} cy={y(dot)} r={steps.length > 60 ? 2 : 3.5} />)}
      </svg>
    </div>
  );
}

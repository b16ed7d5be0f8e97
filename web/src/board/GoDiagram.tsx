// A small Go board in SVG, or a part of one, which needs no measuring and stays sharp on paper.

import type GoBoard from "@sabaki/go-board";
import type { JSX } from "preact";

import { t } from "../language";
import type { Crop } from "../payloads";

// In lines.
const MARGIN = 3;
const LEAST_SIDE = 9;
const THIN_STRIP = 2;

export interface Label {
  text: string;
  style?: "played" | "reply" | "best";
}

export const wholeOf = ({ width, height }: GoBoard): Crop => ({ left: 0, top: 0, right: width - 1, bottom: height - 1 });

/** A square part of the board with all the `points`. */
export function cropAround(board: GoBoard, points: string[]): Crop {
  const vertices = points.map((name) => board.parseVertex(name)).filter((vertex) => board.has(vertex));
  if (!vertices.length) return wholeOf(board);
  const ends = (axis: 0 | 1): [number, number] => [Math.min(...vertices.map((own) => own[axis])), Math.max(...vertices.map((own) => own[axis]))];
  const extent = Math.max(LEAST_SIDE, ...[ends(0), ends(1)].map(([first, last]) => last - first + 1 + 2 * MARGIN));
  const span = ([first, last]: [number, number], side: number): [number, number] => {
    const length = extent + THIN_STRIP >= side ? side : extent;
    const middle = Math.max(0, Math.min(side - length, Math.round((first + last + 1 - length) / 2)));
    const start = middle <= THIN_STRIP ? 0 : side - length - middle <= THIN_STRIP ? side - length : middle;
    return [start, start + length - 1];
  };
  const [[left, right], [top, bottom]] = [span(ends(0), board.width), span(ends(1), board.height)];
  return { left, top, right, bottom };
}

function starPoints(board: GoBoard): [number, number][] {
  return board.getHandicapPlacement(board.width < 15 ? 5 : 9);
}

export function GoDiagram({ board, crop, labels }: { board: GoBoard; crop?: Crop | null; labels: Map<string, Label> }): JSX.Element {
  const { left, top, right, bottom } = crop ?? wholeOf(board);
  const lines = (first: number, last: number): number[] => Array.from({ length: last - first + 1 }, (_, place) => first + place);
  const [columns, rows] = [lines(left, right), lines(top, bottom)];
  // A line that is cut off goes on a little, so that it is not taken for the edge.
  const [x1, x2] = [left ? left - 0.5 : 0, right < board.width - 1 ? right + 0.5 : right];
  const [y1, y2] = [top ? top - 0.5 : 0, bottom < board.height - 1 ? bottom + 0.5 : bottom];
  const isShown = ([x, y]: [number, number]): boolean => columns.includes(x) && rows.includes(y);
  const point = (x: number, y: number): JSX.Element | null => {
    const [sign, label] = [board.get([x, y]), labels.get(board.stringifyVertex([x, y]))];
    if (!sign && !label) return null;
    return (
      <g class={`point ${sign ? (sign > 0 ? "black" : "white") : "empty"} ${label?.style ?? ""}`} transform={`translate(${x} ${y})`}>
        <circle r={0.47} />
        {label && <text class={label.text.length > 2 ? "long" : ""}>{label.text}</text>}
      </g>
    );
  };
  return (
    <svg class="diagram go" viewBox={`${left - 1.3} ${top - 0.6} ${columns.length + 0.9} ${rows.length + 0.9}`} role="img" aria-label={t("the-position")}>
      <rect class="wood" x={left - 0.5} y={top - 0.5} width={columns.length} height={rows.length} />
      {columns.map((x) => <><line class={x % (board.width - 1) ? "" : "edge"} {...{ y1, y2 }} x1={x} x2={x} /><text x={x} y={bottom + 0.92}>{board.stringifyVertex([x, 0])[0]}</text></>)}
      {rows.map((y) => <><line class={y % (board.height - 1) ? "" : "edge"} {...{ x1, x2 }} y1={y} y2={y} /><text x={left - 0.92} y={y}>{board.height - y}</text></>)}
      {starPoints(board).filter(isShown).map(([x, y]) => <circle cx={x} cy={y} r={0.1} />)}
      {rows.flatMap((y) => columns.map((x) => point(x, y)))}
    </svg>
  );
}

// The Go board, on Sabaki's Shudan, with the engine's marks drawn over it.

import "@sabaki/shudan/css/goban.css";

import type { Marker, Vertex } from "@sabaki/shudan";
import { Goban } from "@sabaki/shudan";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { t } from "../language";
import type { Crop } from "../payloads";
import type { GoPosition } from "../rules/go";
import { PASS } from "../rules/go";
import { useWidth } from "../ui/hooks";
import { SYMBOLS, lossLabel, other, sideName } from "../words";
import { wholeOf } from "./GoDiagram";
import type { BoardProps, Marks } from "./marks";

/** The coordinates take a point's room on each side. */
const MARGINS = 2;
/** A point that is owned less surely is left bare. */
const LEAST_OWNED = 0.3;
/** In points: the most that a candidate of each colour loses. */
const CANDIDATE_GRADES = [[3, "good"], [6, "inaccuracy"], [Infinity, "mistake"]] as const;
/** In pixels: a finger is wider than a smaller point. */
const SAFE_TO_TAP = 30;

function markersOf(position: GoPosition, { stones = [], line = [] }: Marks): (Marker | null)[][] {
  const markers = position.board.signMap.map((row) => row.map((): Marker | null => null));
  const put = (name: string | null, marker: Marker): void => {
    const vertex = position.vertex(name ?? "");
    const row = vertex && position.board.get(vertex) ? markers[vertex[1]] : undefined;
    if (vertex && row) row[vertex[0]] = marker;
  };
  put(position.last, { type: "circle" });
  line.forEach((name, order) => put(name, { type: "label", label: String(order + 1) }));
  stones.forEach((name) => put(name, { type: "triangle" }));
  return markers;
}

function ownershipOf(position: GoPosition, { ownership = [], count }: Marks): number[] {
  if (!count) return ownership;
  const owner = (name: string): number => Number(count.territory.black.includes(name)) - Number(count.territory.white.includes(name));
  return position.board.signMap.flatMap((row, y) => row.map((_, x) => owner(position.board.stringifyVertex([x, y]))));
}

function Overlay({ position, marks, picked, crop }: { position: GoPosition; marks: Marks; picked: string | null; crop: Crop }): JSX.Element {
  const { width } = position.board;
  const at = (name: string | null | undefined, content: JSX.Element, needsRoom = true): JSX.Element | null => {
    const vertex = position.vertex(name ?? "");
    if (!vertex || (needsRoom && position.board.get(vertex))) return null;
    return <g transform={`translate(${vertex.join(" ")})`} data-point={name}>{content}</g>;
  };
  const disc = (style: string, text: string): JSX.Element => <g class={style}><circle r={0.45} /><text>{text}</text></g>;
  const territory = ownershipOf(position, marks).map((owner, index) => {
    const vertex: Vertex = [index % width, Math.floor(index / width)];
    if (Math.abs(owner) < LEAST_OWNED || position.board.get(vertex) === Math.sign(owner)) return null;
    const side = 0.46 * Math.abs(owner);
    return <rect class={owner > 0 ? "owned black" : "owned white"} x={vertex[0] - side / 2} y={vertex[1] - side / 2} width={side} height={side} />;
  });
  const candidates = marks.candidates?.map(({ moves, damage }, rank) => {
    const [, grade] = CANDIDATE_GRADES.find(([most]) => damage < most) ?? [];
    return at(moves[0], disc(`candidate ${rank ? grade : "best"}`, lossLabel(damage, rank)));
  });
  const badge = marks.grade && <g transform="translate(.36 -.36) scale(.62)">{disc(`letter ${marks.grade}`, SYMBOLS[marks.grade])}</g>;
  return (
    <svg class="overlay" viewBox={`${crop.left - 1.5} ${crop.top - 1.5} ${crop.right - crop.left + 1 + MARGINS} ${crop.bottom - crop.top + 1 + MARGINS}`} aria-hidden>
      {territory}
      {candidates}
      {marks.instead?.map((name, rank) => at(name, disc("letter instead", "ABCD"[rank] ?? "")))}
      {at(marks.best, <circle class="ring best" r={0.5} />)}
      {at(marks.reply, <circle class="ring blunder" r={0.5} />)}
      {at(picked, <circle class={`picked ${position.turn}`} r={0.46} />)}
      {badge && at(position.last, badge, false)}
    </svg>
  );
}

export function GoBoard({ position, marks, crop, onMove }: BoardProps<GoPosition>): JSX.Element {
  const [frame, room] = useWidth<HTMLDivElement>();
  const [picked, setPicked] = useState<string | null>(null);
  const [remark, setRemark] = useState("");
  const { signMap } = position.board;
  const shown = crop ?? wholeOf(position.board);
  const vertexSize = Math.max(1, Math.floor(room / (Math.max(shown.right - shown.left, shown.bottom - shown.top) + 1 + MARGINS)));
  useLayoutEffect(() => {
    setPicked(null);
    setRemark(position.last === PASS ? t("passed", { side: sideName(other(position.turn)) }) : "");
  }, [position.number, position.last]);

  const tap = useRef<(event: MouseEvent, vertex: Vertex) => void>();
  tap.current = (event, vertex) => {
    if (!onMove || position.board.get(vertex)) return;
    const name = position.board.stringifyVertex(vertex);
    const refusal = position.refusal(name);
    const needsSecondTap = (event as PointerEvent).pointerType === "touch" && vertexSize < SAFE_TO_TAP && picked !== name;
    setPicked(!refusal && needsSecondTap ? name : null);
    setRemark(refusal ? t("point-illegal", { point: name, why: refusal }) : needsSecondTap ? t("tap-again", { point: name }) : "");
    if (!refusal && !needsSecondTap) onMove(name);
  };

  const goban = useMemo(() => {
    const dead = marks.count?.dead.flatMap((name) => [position.vertex(name)].filter((vertex) => vertex !== null));
    const markers = markersOf(position, marks);
    const ranges: Record<"rangeX" | "rangeY", [number, number]> = { rangeX: [shown.left, shown.right], rangeY: [shown.top, shown.bottom] };
    return <Goban {...{ vertexSize, signMap }} {...ranges} markerMap={markers} dimmedVertices={dead} showCoordinates onVertexClick={(event, vertex) => tap.current?.(event, vertex)} />;
  }, [position, vertexSize, JSON.stringify([marks.stones, marks.line, marks.count?.dead])]);

  return (
    <div class={`go-board ${onMove ? `${position.turn}-to-play` : ""}`} ref={frame}>
      <div class="points">
        {goban}
        <Overlay position={position} marks={marks} picked={picked} crop={shown} />
        {remark && <p class="board-remark" role="status">{remark}</p>}
      </div>
    </div>
  );
}

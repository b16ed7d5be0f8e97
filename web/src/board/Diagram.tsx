// A small picture of either game's position, with the moves that it is about.

import type { JSX } from "preact";

import type { Phrase } from "../language";
import { message, t } from "../language";
import type { Crop, Kind, Side } from "../payloads";
import type { GoPosition } from "../rules/go";
import type { Position } from "../rules/position";
import type { Arrow } from "./ChessDiagram";
import { ChessDiagram } from "./ChessDiagram";
import type { Label } from "./GoDiagram";
import { GoDiagram, cropAround } from "./GoDiagram";

interface Props {
  position: Position;
  bottom?: Side;
  /** Moves from the position: the one of the game, and a better one. */
  played?: string;
  best?: string | null;
  /** The answer to the one that was played. */
  reply?: string;
  /** The rest is for Go: the moves of a line, to be numbered, and the stones of a reason. */
  line?: string[];
  stones?: string[];
  crop?: Crop | null | "marks";
}

export const legendOf = (game: Kind): Phrase => message("legend", { game });

/** Stones with the numbers from `first` on. A move on a point that has had a stone goes into the notes. */
export function numbered(start: GoPosition, moves: { side: Side; name: string }[], first: number): { board: GoPosition["board"]; labels: Map<string, Label>; notes: string[] } {
  const [board, labels, notes] = [start.board.clone(), new Map<string, Label>(), [] as string[]];
  moves.forEach(({ side, name }, order) => {
    const vertex = start.vertex(name);
    if (!vertex) return notes.push(t("figure-passes", { number: first + order }));
    if (board.get(vertex)) return notes.push(t("figure-at", { number: first + order, point: labels.get(name)?.text ?? name }));
    board.set(vertex, side === "black" ? 1 : -1);
    labels.set(name, { text: String(first + order) });
  });
  return { board, labels, notes };
}

function goDiagram(position: GoPosition, { played, best, reply, line = [], stones = [], crop }: Props): JSX.Element {
  const sides: Side[] = position.turn === "black" ? ["black", "white"] : ["white", "black"];
  const moves = (played ? [played] : line).map((name, order) => ({ name, side: sides[order % 2] ?? position.turn }));
  const { board, labels } = numbered(position, moves, 1);
  if (position.last && !moves.length) labels.set(position.last, { text: "○" });
  stones.filter((name) => board.get(board.parseVertex(name))).forEach((name) => labels.set(name, { text: "△" }));
  if (reply) labels.set(reply, { text: "R", style: "reply" });
  if (best) labels.set(best, { text: "A", style: "best" });
  if (played) labels.set(played, { text: "×", style: "played" });
  return <GoDiagram {...{ board, labels }} crop={crop === "marks" ? cropAround(board, [...labels.keys()]) : crop} />;
}

export function Diagram(props: Props): JSX.Element {
  const { position, bottom = position.turn, played = "", best, reply = "", line = [] } = props;
  if (position.kind === "go") return goDiagram(position, props);
  const arrows: Arrow[] = [
    { squares: position.squares(played), style: "played" },
    { squares: position.play(played)?.squares(reply) ?? [], style: "reply" },
    { squares: position.squares(best ?? line[0] ?? ""), style: "best" },
  ];
  return <ChessDiagram position={position} isFlipped={bottom === "black"} arrows={arrows.filter(({ squares }) => squares.length)} />;
}

// A small chess board in SVG, which needs no measuring and stays sharp on paper.

import { SquareSet } from "chessops/squareSet";
import type { Piece, SquareName } from "chessops/types";
import { makeSquare } from "chessops/util";
import type { JSX } from "preact";

import { t } from "../language";
import type { ChessPosition } from "../rules/chess";

/** The side of chessground's pictures of the pieces. */
const PIECE_SIZE = 45;
const HEAD = 0.42;

export interface Arrow {
  squares: SquareName[];
  style: "played" | "reply" | "best";
}

const pictures = new Map<string, string>();

/** A browser prints a background as a coarse bitmap, so the picture is taken out of chessground's style sheet. */
function pictureOf({ color, role }: Piece): string {
  const name = `${color} ${role}`;
  if (!pictures.has(name)) {
    const wrap = Object.assign(document.createElement("div"), { className: "cg-wrap" });
    const piece = wrap.appendChild(Object.assign(document.createElement("piece"), { className: name }));
    document.body.append(wrap);
    pictures.set(name, atob(/base64,([^"')]*)/.exec(getComputedStyle(piece).backgroundImage)?.[1] ?? ""));
    wrap.remove();
  }
  return pictures.get(name) ?? "";
}

export function ChessDiagram({ position, isFlipped, arrows = [] }: { position: ChessPosition; isFlipped: boolean; arrows?: Arrow[] }): JSX.Element {
  const turned = (line: number): number => (isFlipped ? 7 - line : line);
  const placeOf = (square: SquareName): { x: number; y: number } => ({ x: turned("abcdefgh".indexOf(square.charAt(0))), y: turned(8 - Number(square[1])) });
  const arrow = ({ squares: [from, to], style }: Arrow): JSX.Element | null => {
    if (!from) return null;
    const [start, end] = [placeOf(from), placeOf(to ?? from)];
    const length = Math.hypot(end.x - start.x, end.y - start.y);
    const angle = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return (
      <g class={`arrow ${style}`} transform={`translate(${start.x + 0.5} ${start.y + 0.5}) rotate(${angle})`}>
        <line x1={0.25} x2={length - HEAD} />
        <path d={`M${length - 0.05} 0l${-HEAD} -.24v.48z`} />
      </g>
    );
  };
  return (
    <svg class="diagram chess" viewBox="-.45 -.05 8.5 8.5" role="img" aria-label={t("the-position")}>
      <rect class="light" width={8} height={8} />
      {[...SquareSet.darkSquares()].map((square) => <rect class="dark" {...placeOf(makeSquare(square))} width={1} height={1} />)}
      {!arrows.length && position.last.map((square) => <rect class="last" {...placeOf(square)} width={1} height={1} />)}
      {[..."abcdefgh"].map((file, line) => <><text x={turned(line) + 0.5} y={8.25}>{file}</text><text x={-0.24} y={turned(line) + 0.5}>{8 - line}</text></>)}
      {[...position.rules.board].map(([square, piece]) => {
        const { x, y } = placeOf(makeSquare(square));
        return <g transform={`translate(${x} ${y}) scale(${1 / PIECE_SIZE})`} dangerouslySetInnerHTML={{ __html: pictureOf(piece) }} />;
      })}
      {arrows.map(arrow)}
    </svg>
  );
}

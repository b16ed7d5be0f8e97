// Either game's board, between its two players.

import { ROLES } from "chessops/types";
import type { ComponentChildren, JSX } from "preact";

import { message, say, t } from "../language";
import type { BySide, Side } from "../payloads";
import type { ChessPosition } from "../rules/chess";
import type { Position } from "../rules/position";
import type { Score } from "../words";
import { counted, listed, other, scoreText, sideName, sideTitle } from "../words";
import { ChessBoard } from "./ChessBoard";
import { GoBoard } from "./GoBoard";
import type { BoardProps } from "./marks";

const VALUES = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 };

interface Props extends BoardProps<Position> {
  names?: BySide<string | null>;
  /** With it, chess gets an evaluation bar. */
  score?: Score;
  isOver?: boolean;
  /** What stands under the board. */
  children?: ComponentChildren;
}

function chessHoldings({ rules }: ChessPosition, side: Side): string {
  if (rules.remainingChecks) return t("checks-to-give", { count: rules.remainingChecks[side] });
  const pocket = rules.pockets?.[side];
  if (pocket) return ROLES.filter((role) => pocket[role]).map((role) => `${t("role", { role })} ×${pocket[role]}`).join(", ");
  const material = (own: Side): number => ROLES.reduce((sum, role) => sum + VALUES[role] * rules.board.pieces(own, role).size(), 0);
  const lead = material(side) - material(other(side));
  return lead > 0 ? t("material-lead", { lead }) : "";
}

function PlayerBar({ position, side, name, isOver }: { position: Position; side: Side; name: string | null; isOver?: boolean }): JSX.Element {
  const holdings =
    position.kind === "chess"
      ? chessHoldings(position, side)
      : say(listed([counted("captures", position.captures(side)), ...(side === "white" && position.komi ? [message("komi", { komi: position.komi })] : [])], "list-clauses"));
  return (
    <p class={`player ${side}`}>
      <i class="colour" title={sideTitle(side)} />
      <b>{name ?? sideTitle(side)}</b>
      <span class="soft">{holdings}</span>
      {position.turn === side && !isOver && !(position.kind === "chess" && position.rules.isEnd()) && <span class="turn">{t("to-play")}</span>}
    </p>
  );
}

function EvaluationBar({ score, isFlipped }: { score: Score; isFlipped: boolean }): JSX.Element {
  const chance = score.chance ?? 50;
  const text = scoreText("chess", score);
  return (
    <div class={`evaluation ${isFlipped ? "flipped" : ""}`} role="meter" aria-label={t("winning-chances-of", { side: sideName("white") })} aria-valuenow={chance}>
      <div style={{ height: `${chance}%` }} />
      <span class={chance >= 50 ? "white" : "black"}>{text.replace(/[+−]/, "").replace(/10.0/, "10")}</span>
    </div>
  );
}

export function Board({ position, names, score, isOver, children, ...rest }: Props): JSX.Element {
  const bottom = rest.isFlipped === (position.kind === "chess") ? "black" : "white";
  const bar = (side: Side): JSX.Element | undefined => names && <PlayerBar position={position} side={side} name={names[side]} isOver={isOver} />;
  return (
    <section class="board-column">
      {bar(other(bottom))}
      <div class="board">
        {position.kind === "chess" && score && <EvaluationBar score={score} isFlipped={rest.isFlipped} />}
        {position.kind === "chess" ? <ChessBoard position={position} {...rest} /> : <GoBoard position={position} {...rest} />}
      </div>
      {bar(bottom)}
      {children}
    </section>
  );
}

/** Whether `side` has to be turned to the bottom. */
export const isFlippedFor = (position: Position, side: Side | null): boolean => side === (position.kind === "chess" ? "black" : "white");

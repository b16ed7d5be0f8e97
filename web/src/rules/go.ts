// A Go position, whose moves are named as "D4" or "pass".

import GoBoard from "@sabaki/go-board";
import type { Sign, Vertex } from "@sabaki/go-board";

import type { BoardEdit, PositionData, Side } from "../payloads";

export const PASS = "pass";

type Start = Extract<PositionData, { kind: "go" }>;

const signOf = (side: Side): Sign => (side === "black" ? 1 : -1);

export class GoPosition {
  readonly kind = "go";
  private readonly stones: string;

  private constructor(
    private readonly start: Start,
    readonly board: GoBoard,
    readonly turn: Side,
    /** Of the next move. */
    readonly number: number,
    readonly last: string | null,
    private readonly earlier: GoPosition | null,
  ) {
    this.stones = board.signMap.join();
  }

  static of(start: Start): GoPosition {
    const board = edited(GoBoard.fromDimensions(start.width, start.height), { ...start.stones, empty: [] });
    return new GoPosition(start, board, start.turn, 1, start.last, null);
  }

  get komi(): number {
    return this.start.komi;
  }

  /** The stones that `side` has taken. */
  captures(side: Side): number {
    return this.board.getCaptures(signOf(side));
  }

  vertex(name: string): Vertex | null {
    const vertex = this.board.parseVertex(name);
    return /^[A-Z]\d+$/.test(name) && this.board.has(vertex) ? vertex : null;
  }

  /** Why the side to move may not play there, unless it may. */
  refusal(name: string): "outside" | "occupied" | "suicide" | "ko" | "repetition" | null {
    if (name === PASS) return null;
    const vertex = this.vertex(name);
    if (!vertex) return "outside";
    if (this.board.get(vertex)) return "occupied";
    const after = this.board.makeMove(signOf(this.turn), vertex);
    if (!after.get(vertex) && !this.start.allowsSuicide) return "suicide";
    const stones = after.signMap.join();
    if (this.earlier ? this.earlier.stones === stones : this.start.ko === name) return "ko";
    return this.hasSeen(stones) ? "repetition" : null;
  }

  private hasSeen(stones: string): boolean {
    let earlier = this.earlier;
    while (earlier && earlier.stones !== stones) earlier = earlier.earlier;
    return this.stones === stones || earlier !== null;
  }

  /** Null if the move is illegal. */
  play(name: string): GoPosition | null {
    return this.refusal(name) ? null : this.replay({ side: this.turn, name });
  }

  /** A move of the game itself, which gsa has checked. `next` is the side that the game goes on with. */
  replay({ side, name, setup }: { side: Side; name: string; setup?: BoardEdit }, next?: Side): GoPosition {
    const before = setup ? edited(this.board.clone(), setup) : this.board;
    const vertex = this.vertex(name);
    const board = vertex ? before.makeMove(signOf(side), vertex) : before;
    return new GoPosition(this.start, board, next ?? (side === "black" ? "white" : "black"), this.number + 1, name, this);
  }

  /** The legal move that `typed` means, if there is one. */
  read(typed: string): string[] {
    const bare = typed.replace(/[\s-]/g, "");
    const name = bare.toLowerCase() === PASS ? PASS : bare.toUpperCase();
    return this.refusal(name) ? [] : [name];
  }
}

function edited(board: GoBoard, { black, white, empty }: BoardEdit): GoBoard {
  for (const name of black) board.set(board.parseVertex(name), 1);
  for (const name of white) board.set(board.parseVertex(name), -1);
  for (const name of empty) board.set(board.parseVertex(name), 0);
  return board;
}

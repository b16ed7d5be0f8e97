// A chess position, in any variant, whose moves are named in SAN.

import type { Position as Rules } from "chessops/chess";
import { castlingSide, normalizeMove } from "chessops/chess";
import { chessgroundDests } from "chessops/compat";
import { makeBoardFen, parseFen } from "chessops/fen";
import { makeSan, parseSan } from "chessops/san";
import type { Move, NormalMove, Role, SquareName } from "chessops/types";
import { RULES, isDrop } from "chessops/types";
import { kingCastlesTo, makeSquare, opposite, parseSquare, roleToChar, squareRank } from "chessops/util";
import { defaultPosition, setupPosition } from "chessops/variant";

import type { PositionData, Side } from "../payloads";

const NULL_MOVE = "--";
const PROMOTIONS: Role[] = ["queen", "knight", "rook", "bishop", "king"];
const TYPED_MOVE = /^([kqrbnp]?)([a-h]?)([1-8]?)([a-h][1-8])([qrbnk]?)$/;

export class ChessPosition {
  readonly kind = "chess";

  private constructor(
    readonly rules: Rules,
    readonly isChess960: boolean,
    /** The squares of the move that led here. */
    readonly last: SquareName[],
  ) {}

  static of({ fen, variant, isChess960, last }: Extract<PositionData, { kind: "chess" }>): ChessPosition {
    const name = RULES.find((own) => own === variant) ?? "chess";
    const setup = parseFen(fen).unwrap();
    // A composed position may be one that no game can reach.
    const unchecked = (): Rules => Object.assign(defaultPosition(name), { board: setup.board, turn: setup.turn });
    const rules = setupPosition(name, setup).unwrap((checked) => checked, unchecked);
    return new ChessPosition(rules, isChess960, last as SquareName[]);
  }

  get turn(): Side {
    return this.rules.turn;
  }

  /** Of the next move. */
  get number(): number {
    return this.rules.fullmoves;
  }

  get fen(): string {
    return makeBoardFen(this.rules.board);
  }

  get destinations(): Map<SquareName, SquareName[]> {
    return chessgroundDests(this.rules, { chess960: this.isChess960 });
  }

  /** Null if the move is illegal. */
  play(name: string): ChessPosition | null {
    const move = parseSan(this.rules, name);
    if (!move) return null;
    const rules = this.rules.clone();
    rules.play(move);
    return new ChessPosition(rules, this.isChess960, this.squares(name));
  }

  /** A move of the game itself, which gsa has checked. */
  replay({ name }: { name: string }): ChessPosition {
    const played = name === NULL_MOVE ? null : this.play(name);
    if (played) return played;
    const rules = this.rules.clone();
    if (rules.turn === "black") rules.fullmoves++;
    rules.turn = opposite(rules.turn);
    rules.epSquare = undefined;
    return new ChessPosition(rules, this.isChess960, []);
  }

  /** From and to. A drop has one square, and an illegal move none. */
  squares(name: string): SquareName[] {
    const move = parseSan(this.rules, name);
    if (!move) return [];
    return isDrop(move) ? [makeSquare(move.to)] : [makeSquare(move.from), makeSquare(this.landing(move))];
  }

  private landing(move: NormalMove): number {
    const side = castlingSide(this.rules, move);
    return side ? kingCastlesTo(this.turn, side) : move.to;
  }

  private withPromotions(move: NormalMove): NormalMove[] {
    const promotes = this.rules.board.pawn.has(move.from) && [0, 7].includes(squareRank(move.to));
    const moves = promotes ? PROMOTIONS.map((promotion) => ({ ...move, promotion })) : [move];
    return moves.filter((own) => this.rules.isLegal(own));
  }

  /** What a piece that is put from one square on another may mean: several moves if it is promoted. */
  between(from: SquareName, to: SquareName): { name: string; promotion?: Role }[] {
    const move = normalizeMove(this.rules, { from: parseSquare(from), to: parseSquare(to) }) as NormalMove;
    return this.withPromotions(move).map((own) => ({ name: makeSan(this.rules, own), promotion: own.promotion }));
  }

  drop(role: Role, to: SquareName): string | null {
    const move: Move = { role, to: parseSquare(to) };
    return this.rules.isLegal(move) ? makeSan(this.rules, move) : null;
  }

  /** Every legal move that `typed` could mean, in any usual spelling. */
  read(typed: string): string[] {
    const bare = typed.trim().replace(/^\d+\s*[.…]+|e\.p\.|[\s+#!?x×:=–-]/gi, "");
    const lower = bare.toLowerCase();
    if (/^[o0]{2,3}$/.test(lower)) return this.named(lower[2] ? "O-O-O" : "O-O");
    if (lower.includes("@")) return this.named(lower.replace(/^./, (role) => role.toUpperCase()));
    const [, piece = "", file = "", rank = "", to, promotion = ""] = TYPED_MOVE.exec(lower) ?? [];
    if (!to) return [];
    // With both squares the piece need not be named.
    const moves = this.matching(piece || (file && rank ? "" : "p"), file, rank, to, promotion);
    // That letter is a file too, and its case decides only if both readings are legal.
    const fromFile = piece === "b" && !file ? this.matching(rank ? "" : "p", "b", rank, to, promotion) : [];
    return fromFile.length && (bare[0] === "b" || !moves.length) ? fromFile : moves;
  }

  private named(name: string): string[] {
    const move = parseSan(this.rules, name);
    return move ? [makeSan(this.rules, move)] : [];
  }

  private matching(piece: string, file: string, rank: string, to: string, promotion: string): string[] {
    const all = [...this.rules.allDests()].flatMap(([from, ends]) => [...ends].flatMap((end) => this.withPromotions({ from, to: end })));
    const fits = (move: NormalMove): boolean => {
      const from = makeSquare(move.from);
      const role = this.rules.board.getRole(move.from);
      return (
        makeSquare(this.landing(move)) === to &&
        from.startsWith(file) &&
        from.endsWith(rank) &&
        (!piece || (role !== undefined && roleToChar(role) === piece)) &&
        (!promotion || (move.promotion !== undefined && roleToChar(move.promotion) === promotion))
      );
    };
    return all.filter(fits).map((move) => makeSan(this.rules, move));
  }
}

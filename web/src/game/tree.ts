// A game's moves, with the variations beside them.

import type { GameData, Judged, Standing, Variation } from "../payloads";
import type { Position } from "../rules/position";
import { isSameMove, numberLabel, positionOf } from "../rules/position";
import { moveText } from "../words";

/** Where a move comes from. Those of a sentence's line go again when another line is shown. */
export type Source = "game" | "file" | "user" | "sentence";

/** The position after a move. */
export class Node {
  /** The game's own move first. */
  children: Node[] = [];
  /** What the engine has said of a move that is not the game's. */
  judged?: { answer: Judged; isThorough: boolean };
  standing?: Standing;
  /** What people wrote on it in the file. */
  comment = "";
  /** For a move of a sentence's line, the move that the sentence is about. */
  subject?: Node;

  constructor(
    readonly parent: Node | null,
    readonly name: string,
    readonly position: Position,
    /** How many of the game's own moves lead here. */
    readonly ply: number,
    public source: Source,
  ) {}

  get isInGame(): boolean {
    return this.source === "game";
  }

  /** Its move in the reader's letters. */
  get text(): string {
    return moveText(this.position.kind, this.name);
  }

  /** "12. Nf3" or "57 Q16". */
  get label(): string {
    return this.parent ? `${numberLabel(this.parent.position)} ${this.text}` : "";
  }

  /** The moves since the game's last, the earliest first. */
  get sideline(): Node[] {
    const nodes: Node[] = [];
    for (let node = this as Node; !node.isInGame && node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  get variation(): Variation {
    return { ply: this.ply, moves: this.sideline.map((node) => node.name) };
  }

  /** The node after each of the `names`, as far as they are legal. Those that are new come from `source`. */
  extend(names: string[], source: Source): Node[] {
    const nodes: Node[] = [];
    for (const name of names) {
      const last = nodes.at(-1) ?? this;
      let child = last.children.find((own) => isSameMove(own.name, name));
      if (!child) {
        const position = last.position.play(name);
        if (!position) break;
        child = new Node(last, name, position, last.ply, source);
        last.children.push(child);
      }
      nodes.push(child);
    }
    return nodes;
  }

  remove(): void {
    if (this.parent) this.parent.children = this.parent.children.filter((child) => child !== this);
  }
}

export class Tree {
  readonly root: Node;
  /** The start, and the position after each of the game's moves. */
  readonly game: Node[];

  constructor({ start, moves }: GameData) {
    this.root = new Node(null, "", positionOf(start), 0, "game");
    this.game = [this.root];
    moves.forEach((move, index) => {
      const parent = this.at(index);
      const node = new Node(parent, move.name, parent.position.replay(move, moves[index + 1]?.side), index + 1, "game");
      parent.children.push(node);
      this.game.push(node);
    });
  }

  /** The nearest that there is. */
  at(ply: number): Node {
    return this.game[Math.min(ply, this.game.length - 1)] ?? this.root;
  }

  /** Returns its last node. */
  add({ ply, moves }: Variation, source: Source): Node {
    return this.at(ply).extend(moves, source).at(-1) ?? this.at(ply);
  }

  /** The earliest first. */
  nodes(): Node[] {
    const all = [this.root];
    for (const node of all) all.push(...node.children);
    return all;
  }

  /** The last move of each of the user's lines, the first line first. */
  ends(): Node[] {
    const isEnd = (node: Node): boolean => node.source === "user" && node.children.every((child) => child.source !== "user");
    const ends: Node[] = [];
    const waiting = [this.root];
    for (let node = waiting.pop(); node; node = waiting.pop()) {
      if (isEnd(node)) ends.push(node);
      waiting.push(...node.children.toReversed());
    }
    return ends;
  }

  /** Removes the sentences' lines, but for the moves that lead to `kept`. */
  tidy(kept: Node): void {
    const path = new Set(kept.sideline);
    for (const node of this.nodes()) if (node.source === "sentence" && !path.has(node)) node.remove();
  }
}

// Where the user stands in a game's tree, and every way to move on from there.

import { useMemo, useRef, useState } from "preact/hooks";

import { ask, troubleOf } from "../api";
import type { GameData, MoveData, OpenGame, Trouble, Variation } from "../payloads";
import { isSameMove } from "../rules/position";
import { useRedraw } from "../ui/hooks";
import { isError } from "../words";
import type { Viewer } from "./Sentence";
import type { Node } from "./tree";
import { Tree } from "./tree";

export interface Exploration extends Viewer {
  tree: Tree;
  node: Node;
  /** Why a variation could not be kept. */
  trouble: Trouble | null;
  /** What the review or the engine says of the move that led to a node. */
  moveOf: (node: Node) => MoveData | undefined;
  goTo: (node: Node) => void;
  /** Plays moves of the user's own. */
  play: (names: string[]) => void;
  step: (direction: 1 | -1) => void;
  /** Of the `errors`, the next in that direction. */
  nextError: (direction: 1 | -1) => Node | undefined;
  backToGame: () => void;
  /** From the move on the board, or at the start all of the user's that begin there. */
  removeVariation: () => void;
  redraw: () => void;
}

/** A tree outlasts its screen, so that variations are still there after a quiz or a game. */
let latest: { id: string; tree: Tree } | undefined;

export function forgetTree(): void {
  latest = undefined;
}

function treeOf(id: string, game: GameData, open: OpenGame | undefined): Tree {
  if (latest?.id === id) return latest.tree;
  const tree = new Tree(game);
  for (const { variation, text } of open?.notes ?? []) {
    const node = tree.add(variation, "file");
    if (node.sideline.length === variation.moves.length) node.comment = `${node.comment}\n${text}`.trim();
  }
  for (const variation of open?.variations ?? []) tree.add(variation, "user");
  latest = { id, tree };
  return tree;
}

export function useExploration(id: string, game: GameData, first: Variation, open?: OpenGame): Exploration {
  const tree = useMemo(() => treeOf(id, game, open), [id]);
  // A line that only an address has is not in the library, until the user plays on from it.
  const [node, setNode] = useState(() => tree.add(first, open ? "sentence" : "user"));
  // Keys and clicks may come faster than the screen is drawn.
  const current = useRef(node);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  const saving = useRef(Promise.resolve());
  const redraw = useRedraw();

  const goTo = (next: Node): void => {
    current.current = next;
    if (next.source !== "sentence" && !next.children.some((child) => child.source === "sentence")) tree.tidy(next);
    setNode(next);
    redraw();
  };

  /** One at a time, so that the library gets them in their order. */
  const save = (request: "addVariation" | "removeVariation", variation: Variation): void => {
    if (!open) return;
    const send = (): Promise<void> => ask(request, { game: id, variation }).then(() => setTrouble(null), (error: unknown) => setTrouble(troubleOf(error)));
    saving.current = saving.current.then(send);
  };

  const moveOf = (own: Node): MoveData | undefined => (own.isInGame ? game.moves[own.ply - 1] : own.judged?.answer.move);

  return {
    tree,
    node,
    trouble,
    moveOf,
    goTo,
    redraw,
    play(names) {
      const last = current.current.extend(names, "sentence").at(-1);
      if (!last) return;
      const added = last.sideline.filter((own) => own.source === "sentence");
      for (const own of added) [own.source, own.subject] = ["user", undefined];
      if (added.length) save("addVariation", last.variation);
      goTo(last);
    },
    shownOf(start, names) {
      let own: Node | undefined = start;
      return names.findIndex((name) => (own = own?.children.find((child) => isSameMove(child.name, name))) === node) + 1;
    },
    showLine(subject, start, names, count) {
      tree.tidy(subject);
      const nodes = start.extend(names, "sentence");
      for (const own of nodes) if (own.source === "sentence") own.subject = subject;
      const shown = nodes[count - 1] ?? nodes.at(-1);
      if (shown) goTo(shown);
    },
    step(direction) {
      const { parent, children, isInGame } = current.current;
      const inLine = isInGame ? undefined : children.find((child) => child.source === "sentence");
      const next = direction < 0 ? parent : (inLine ?? children[0]);
      if (next) goTo(next);
    },
    nextError(direction) {
      const isMarked = (own: Node): boolean => {
        const verdict = moveOf(own)?.verdict;
        return isError(verdict) && !verdict.isRepeat && (own.ply - current.current.ply) * direction > 0;
      };
      return direction > 0 ? tree.game.find(isMarked) : tree.game.findLast(isMarked);
    },
    backToGame: () => goTo(current.current.subject ?? tree.at(current.current.ply)),
    removeVariation() {
      const removed = current.current;
      const nodes = removed.parent ? [removed] : removed.children;
      for (const own of nodes.filter(({ source }) => source === "user")) {
        save("removeVariation", own.variation);
        own.remove();
      }
      goTo(removed.parent ?? removed);
    },
  };
}

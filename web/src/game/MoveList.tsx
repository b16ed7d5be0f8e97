// The game's moves, with each variation under the move that it replaces.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../language";
import { numberLabel } from "../rules/position";
import { SYMBOLS } from "../words";
import type { Node } from "./tree";
import type { Exploration } from "./useExploration";
import { gradeAt } from "./VerdictCard";

export function MoveList({ exploration }: { exploration: Exploration }): JSX.Element {
  const { tree, node: current, moveOf, goTo } = exploration;
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return;
    const centre = (): void => {
      const shown = box.querySelector<HTMLElement>("[aria-current=true]");
      // Only the list scrolls, and never the page.
      box.scrollTo(0, shown ? shown.offsetTop - box.clientHeight / 2 + shown.clientHeight / 2 : 0);
    };
    // The verdict above it may yet grow.
    const observer = new ResizeObserver(centre);
    observer.observe(box);
    centre();
    return () => observer.disconnect();
  }, [current]);

  const move = (node: Node, needsNumber: boolean): JSX.Element => {
    const before = node.parent?.position ?? node.position;
    const grade = gradeAt(node, exploration);
    const isRepeat = moveOf(node)?.verdict?.isRepeat;
    const isMarked = grade && grade !== "best";
    return (
      <button class={`move ${node.source} ${isMarked ? grade : ""} ${isRepeat ? "repeat" : ""}`} title={isRepeat ? t("repeated-miss") : undefined}
        aria-current={node === current} tabIndex={-1} onClick={() => goTo(node)}>
        {(needsNumber || before.kind === "go" || before.turn === "white") && <span class="number">{numberLabel(before)}</span>}
        {node.text}
        {isMarked && SYMBOLS[grade]}
      </button>
    );
  };

  /** From `first` to the end of its line. */
  const line = (first: Node): ComponentChildren[] => {
    const parts: ComponentChildren[] = [move(first, true)];
    let isInterrupted = false;
    for (let [next, ...others] = first.children; next; [next, ...others] = next.children) {
      parts.push(move(next, isInterrupted), others.map((other) => <span class="nested">{line(other)}</span>));
      isInterrupted = others.length > 0;
    }
    return parts;
  };

  const rows: ComponentChildren[] = [];
  let isInterrupted = true;
  for (const node of tree.game) {
    const sidelines = node.children.filter((child) => !child.isInGame);
    const own = node.children.find((child) => child.isInGame);
    if (own) rows.push(<span class={`cell ${node.position.turn}`}>{move(own, isInterrupted)}</span>);
    rows.push(...sidelines.map((first) => <div class="variation">{line(first)}</div>));
    isInterrupted = sidelines.length > 0;
  }
  return (
    <div class={`card move-list ${tree.root.position.kind}`} ref={list} role="group" aria-label={t("move-list")}>
      {rows.length ? rows : <p class="soft variation">{t("move-list-empty")}</p>}
    </div>
  );
}

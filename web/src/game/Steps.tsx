// The buttons under the board, and the keys that do the same.

import type { JSX } from "preact";

import { useKeys } from "../ui/hooks";
import type { Exploration } from "./useExploration";

export function Steps({ exploration }: { exploration: Exploration }): JSX.Element {
  const { tree, node, goTo, step, nextError, backToGame } = exploration;
  const toStart = (): void => goTo(tree.root);
  const toEnd = (): void => goTo(tree.at(Infinity));
  const toError = (direction: 1 | -1) => (): void => {
    const error = nextError(direction);
    if (error) goTo(error);
  };
  useKeys({
    ArrowLeft: () => step(-1),
    ArrowRight: () => step(1),
    "Shift+ArrowLeft": toError(-1),
    "Shift+ArrowRight": toError(1),
    Home: toStart,
    End: toEnd,
    Escape: backToGame,
  });
  return (
    <div class="steps">
      <button title="Home" disabled={!node.parent} onClick={toStart}>Start</button>
      <button title="Shift and the left arrow key" disabled={!nextError(-1)} onClick={toError(-1)}>Previous error</button>
      <button title="The left arrow key" class="main" disabled={!node.parent} onClick={() => step(-1)}><span aria-hidden>‹ </span>Back</button>
      <button title="The right arrow key" class="main" disabled={!node.children.length} onClick={() => step(1)}>Forward<span aria-hidden> ›</span></button>
      <button title="Shift and the right arrow key" disabled={!nextError(1)} onClick={toError(1)}>Next error</button>
      <button title="End" disabled={node === tree.at(Infinity)} onClick={toEnd}>End</button>
    </div>
  );
}

// The buttons under the board, and the keys that do the same.

import type { JSX } from "preact";

import { t } from "../language";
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
      <button title={t("key-home")} disabled={!node.parent} onClick={toStart}>{t("step-start")}</button>
      <button title={t("key-shift-left")} disabled={!nextError(-1)} onClick={toError(-1)}>{t("step-previous-error")}</button>
      <button title={t("key-left")} class="main" disabled={!node.parent} onClick={() => step(-1)}><span aria-hidden>‹ </span>{t("step-back")}</button>
      <button title={t("key-right")} class="main" disabled={!node.children.length} onClick={() => step(1)}>{t("step-forward")}<span aria-hidden> ›</span></button>
      <button title={t("key-shift-right")} disabled={!nextError(1)} onClick={toError(1)}>{t("step-next-error")}</button>
      <button title={t("key-end")} disabled={node === tree.at(Infinity)} onClick={toEnd}>{t("step-end")}</button>
    </div>
  );
}

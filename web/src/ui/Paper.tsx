// A screen whose print is another page, made only when it is wanted.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { t } from "../language";

export const PRINT = <button onClick={() => print()}>{t("print")}</button>;

function Paper({ draw }: { draw: () => ComponentChildren }): JSX.Element {
  const [isWanted, setWanted] = useState(() => matchMedia("print").matches);
  useLayoutEffect(() => {
    const control = new AbortController();
    const media = matchMedia("print");
    addEventListener("beforeprint", () => setWanted(true), control);
    addEventListener("afterprint", () => setWanted(media.matches), control);
    media.addEventListener("change", () => setWanted(media.matches), control);
    return () => control.abort();
  }, []);
  return <div class="paper">{isWanted && draw()}</div>;
}

export function WithPaper({ paper, children }: { paper: () => ComponentChildren; children: ComponentChildren }): JSX.Element {
  return <><div class="screen">{children}</div><Paper draw={paper} /></>;
}

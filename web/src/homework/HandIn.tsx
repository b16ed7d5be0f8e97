// One button, which saves the student's results as a file and shows them as a code.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { t } from "../language";
import type { Sheet } from "../payloads";
import { save } from "../ui/save";
import { codeOf } from "./code";
import { isHalfDone, markOf, today } from "./progress";

const MILLISECONDS_A_DAY = 86_400_000;

export function HandIn({ sheet, id, isDone }: { sheet: Sheet; id: string; isDone: boolean }): JSX.Element {
  const [code, setCode] = useState("");
  const [isCopied, setCopied] = useState(false);
  const name = `${t("hand-in-file", { name: sheet.player, date: sheet.date })}.txt`;
  const handIn = (): void => {
    const date = new Date(today() * MILLISECONDS_A_DAY).toISOString().slice(0, 10);
    const own = codeOf(id, date, sheet.puzzles.map((puzzle) => (isHalfDone(sheet, puzzle) ? "missed" : markOf(sheet, puzzle))));
    setCode(own);
    save(name, `${t("hand-in-note", { name: sheet.player, date: sheet.date })}\n${own}\n`);
  };
  return (
    <>
      <button class={isDone ? "primary" : ""} onClick={handIn}>{t("hand-in")}</button>
      {code && (
        <div class="handed-in" role="status">
          <p>{t("hand-in-how")}</p>
          <p><code>{code}</code> <button onClick={() => void navigator.clipboard?.writeText(code).then(() => setCopied(true), () => setCopied(false))}>{isCopied ? t("copied") : t("copy-code")}</button></p>
        </div>
      )}
    </>
  );
}

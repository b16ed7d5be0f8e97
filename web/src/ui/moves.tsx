// Small parts that show a move or take one.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { inEnglishLetters, t } from "../language";
import type { Kind } from "../payloads";
import { PASS } from "../rules/go";
import type { Position } from "../rules/position";
import type { Grade } from "../words";
import { SYMBOLS, gradeTitle, listed, moveText, notation } from "../words";

export function Badge({ grade }: { grade: Grade }): JSX.Element {
  return <span class={`badge ${grade}`} title={gradeTitle(grade)} aria-hidden>{SYMBOLS[grade]}</span>;
}

/** Right or wrong, so that a child sees it. */
export function Banner({ grade, children }: { grade: Grade; children: ComponentChildren }): JSX.Element {
  return <p class={`banner ${grade}`}><Badge grade={grade} /> <span>{children}</span></p>;
}

interface LineProps {
  kind: Kind;
  title: ComponentChildren;
  moves: string[];
  /** How many of them are on the board. */
  shown: number;
  onShow: (count: number) => void;
}

export function LineButtons({ kind, title, moves, shown, onShow }: LineProps): JSX.Element {
  return (
    <p class="line">
      <span class="soft">{title}</span>
      {moves.map((name, order) => <button aria-pressed={shown === order + 1} onClick={() => onShow(order + 1)}>{moveText(kind, name)}</button>)}
    </p>
  );
}

/** A move from the keyboard, and in Go a pass. Only a legal move is an answer. */
export function MoveField({ position, onMove }: { position: Position; onMove: (name: string) => void }): JSX.Element {
  const [complaint, setComplaint] = useState("");
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const field = event.currentTarget.elements[0] as HTMLInputElement;
    const typed = field.value.normalize("NFKC").trim();
    if (!typed) return;
    const names = position.read(position.kind === "chess" ? inEnglishLetters(typed) : typed === t("pass") ? PASS : typed);
    const [name, ...others] = names;
    if (!name) return setComplaint(t("move-illegal", { name: typed }));
    if (others.length) return setComplaint(t("move-ambiguous", { name: typed, moves: listed(names.map((own) => notation(position.kind, own)), "list-or") }));
    field.value = "";
    setComplaint("");
    onMove(name);
  };
  return (
    <form class="buttons move-field" onSubmit={submit}>
      <input aria-label={t("your-move")} placeholder={t("type-a-move", { example: notation(position.kind, position.kind === "go" ? "D4" : "Nf3") })} autocapitalize="off" autocomplete="off" />
      <button>{t("play-move")}</button>
      {position.kind === "go" && <button type="button" onClick={() => onMove(PASS)}>{t("pass-button")}</button>}
      {complaint && <p role="alert">{complaint}</p>}
    </form>
  );
}

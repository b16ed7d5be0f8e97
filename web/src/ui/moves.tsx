// Small parts that show a move or take one.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

import { PASS } from "../rules/go";
import type { Position } from "../rules/position";
import type { Grade } from "../words";
import { GRADES } from "../words";

export function Badge({ grade }: { grade: Grade }): JSX.Element {
  return <span class={`badge ${grade}`} title={GRADES[grade].title} aria-hidden>{GRADES[grade].symbol}</span>;
}

/** Right or wrong, so that a child sees it. */
export function Banner({ grade, children }: { grade: Grade; children: ComponentChildren }): JSX.Element {
  return <p class={`banner ${grade}`}><Badge grade={grade} /> <span>{children}</span></p>;
}

interface LineProps {
  title: ComponentChildren;
  moves: string[];
  /** How many of them are on the board. */
  shown: number;
  onShow: (count: number) => void;
}

export function LineButtons({ title, moves, shown, onShow }: LineProps): JSX.Element {
  return (
    <p class="line">
      <span class="soft">{title}</span>
      {moves.map((name, order) => <button aria-pressed={shown === order + 1} onClick={() => onShow(order + 1)}>{name}</button>)}
    </p>
  );
}

/** A move from the keyboard, and in Go a pass. Only a legal move is an answer. */
export function MoveField({ position, onMove }: { position: Position; onMove: (name: string) => void }): JSX.Element {
  const [complaint, setComplaint] = useState("");
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const field = event.currentTarget.elements[0] as HTMLInputElement;
    const typed = field.value.trim();
    if (!typed) return;
    const [name, ...others] = position.read(typed);
    if (!name) return setComplaint(`${typed} is not a legal move here.`);
    if (others.length) return setComplaint(`${typed} could be ${name} or ${others.join(" or ")}. Which do you mean?`);
    field.value = "";
    setComplaint("");
    onMove(name);
  };
  return (
    <form class="buttons move-field" onSubmit={submit}>
      <input aria-label="Your move" placeholder={`Type a move: ${position.kind === "go" ? "D4" : "Nf3"}`} autocapitalize="off" autocomplete="off" />
      <button>Play</button>
      {position.kind === "go" && <button type="button" onClick={() => onMove(PASS)}>Pass</button>}
      {complaint && <p role="alert">{complaint}</p>}
    </form>
  );
}

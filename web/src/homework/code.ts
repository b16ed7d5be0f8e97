// The code with which a student hands in. `src/coach/homework/hand_in.rs` reads it.

import type { Mark } from "../payloads";

const LETTERS: Record<Mark, string> = { right_at_once: "R", right_later: "L", missed: "M", not_opened: "N" };

/** FNV-1a, folded to 16 bits. */
function checksum(body: string): string {
  const hash = [...body].reduce((own, letter) => Math.imul(own ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return ((hash >>> 16) ^ (hash & 0xffff)).toString(16).padStart(4, "0").toUpperCase();
}

/** `date` is such as 2026-12-31. */
export function codeOf(id: string, date: string, marks: Mark[]): string {
  const body = ["GSA1", id.toUpperCase(), date.replaceAll("-", ""), marks.map((mark) => LETTERS[mark]).join("")].join("-");
  return `${body}-${checksum(body)}`;
}

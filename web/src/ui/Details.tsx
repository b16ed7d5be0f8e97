import type { ComponentChildren, JSX } from "preact";

/** They are found as they were left, after a look at a game. */
const choices = new Map<string, boolean>();

export function Details({ name, summary, isOpen = false, children }: { name: string; summary: ComponentChildren; isOpen?: boolean; children: ComponentChildren }): JSX.Element {
  return <details open={choices.get(name) ?? isOpen} onToggle={(event) => choices.set(name, event.currentTarget.open)}><summary>{summary}</summary>{children}</details>;
}

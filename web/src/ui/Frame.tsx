// What every screen has around it.

import type { ComponentChildren, JSX } from "preact";

import { useTitle } from "../route";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  nav?: ComponentChildren;
  actions?: ComponentChildren;
  /** A board takes all the room that there is. */
  isWide?: boolean;
  children: ComponentChildren;
}

export function Frame({ title, subtitle, nav, actions, isWide, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <main class={isWide ? "wide-page" : "narrow-page"}>
      <header>
        <nav>{nav}</nav>
        <h1>{title}</h1>
        <p class="soft subtitle">{subtitle}</p>
        <div class="actions">{actions}</div>
      </header>
      {children}
    </main>
  );
}

export function Card({ title, name = "", children }: { title?: ComponentChildren; name?: string; children: ComponentChildren }): JSX.Element {
  return (
    <section class={`card ${name}`}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

// The address says what is shown, as in #game/ID?at=12&line=Nf3,Nc6.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";

import type { Side, Variation } from "./payloads";

export interface Route {
  path: string[];
  query: URLSearchParams;
  /** It grows with each navigation, so that a screen starts anew. */
  visit: number;
}

type Query = Record<string, string | number | null | undefined>;

/** Browsers refuse more changes of the address in half a minute. */
const MOST_CHANGES = 40;
const CHANGES_COUNT_FOR = 30_000;
const WAIT_WHEN_BUSY = 600;

let changes: number[] = [];
let lateChange: number | undefined;
const scrolls = new Map<string, number>();

export function link(path: (string | number)[], query: Query = {}): string {
  const known = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const text = new URLSearchParams(known.map(([name, value]) => [name, String(value)])).toString();
  return `#${path.join("/")}${text && `?${text.replaceAll("%2C", ",")}`}`;
}

/** Changes the address without a navigation. */
export function follow(address: string): void {
  clearTimeout(lateChange);
  changes = changes.filter((time) => time > Date.now() - CHANGES_COUNT_FOR);
  const change = (): void => history.replaceState(null, "", address);
  if (changes.length >= MOST_CHANGES) lateChange = setTimeout(change, WAIT_WHEN_BUSY);
  else if (changes.push(Date.now())) change();
}

export const variationQuery = ({ ply, moves }: Variation): Query => ({ at: ply || null, line: moves.join(",") });

export function variationIn(query: URLSearchParams): Variation {
  return { ply: countIn(query, "at"), moves: query.get("line")?.split(",").filter(Boolean) ?? [] };
}

export const countIn = (query: URLSearchParams, name: string): number => Math.max(0, Math.floor(Number(query.get(name))) || 0);

export function sideIn(query: URLSearchParams, name: string): Side | null {
  const side = query.get(name);
  return side === "black" || side === "white" ? side : null;
}

function read(visit: number): Route {
  const [path = "", query = ""] = location.hash.slice(1).split("?");
  return { path: path.split("/"), query: new URLSearchParams(query), visit };
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => read(0));
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    addEventListener("hashchange", (event) => {
      clearTimeout(lateChange);
      scrolls.set(new URL(event.oldURL).hash, scrollY);
      setRoute(({ visit }) => read(visit + 1));
    });
  }, []);
  // A list is found as it was left, and a board at the top.
  useLayoutEffect(() => scrollTo(0, route.path[0] === "game" ? 0 : (scrolls.get(location.hash) ?? 0)), [route]);
  return route;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · gsa`;
  }, [title]);
}

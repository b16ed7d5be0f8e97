// The list of a player's games, which a figure on their page can narrow to those behind it.

import type { JSX } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { nameOf } from "../game/Review";
import { Card } from "../ui/Frame";
import type { Column } from "../ui/tables";
import { SortableTable } from "../ui/tables";
import { SIDE_NAMES, counted, figure, other } from "../words";
import type { Appearance, Subject } from "./appearances";

export interface Choice {
  title: string;
  places: number[];
}

export const ChooseGames = createContext<(choice: Choice | null) => void>(() => undefined);

export function GamesButton({ title, places, label }: Choice & { label?: string }): JSX.Element | null {
  const choose = useContext(ChooseGames);
  const show = (): void => {
    choose({ title, places });
    requestAnimationFrame(() => document.querySelector(".games")?.scrollIntoView());
  };
  return places.length ? <button class="in-text" onClick={show}>{label ?? `See the ${counted(places.length, "game")}`}</button> : null;
}

export function Games({ subject: { place, games, linkTo }, choice }: { subject: Subject; choice: Choice | null }): JSX.Element {
  const choose = useContext(ChooseGames);
  const columns: Column<Appearance>[] = [
    { title: "Date", value: (game) => games.indexOf(game), text: (game) => game.game.date ?? `Game ${games.indexOf(game) + 1}` },
    { title: "Opponent", value: ({ game, side }) => nameOf(game, other(side)) },
    { title: "Colour", value: ({ side }) => SIDE_NAMES[side], isWide: true },
    { title: "Result", value: ({ points }) => points, text: ({ points }) => (points === null ? "–" : ["Lost", "Drawn", "Won"][2 * points]) },
    { title: "Moves", value: ({ length }) => length, isWide: true },
    { title: "Accuracy", value: ({ own }) => own.accuracy, text: ({ own }) => figure(own.accuracy, 0, "%") },
    { title: "Blunders", value: ({ own }) => own.blunders, isWide: true },
    { title: "Played like", value: ({ own }) => own.estimate.value, isWide: true,
      text: ({ own }) => own.estimate.label ?? <span class="soft small">{own.estimate.reason ?? "–"}</span> },
  ];
  const items = games.filter((game) => !choice || choice.places.includes(game.place));
  return (
    <Card name="games" title={choice ? <>{choice.title} <button onClick={() => choose(null)}>Show all games</button></> : "Games"}>
      <SortableTable name={`games ${place}`} {...{ columns, items }} linkOf={(game) => linkTo(game.place)} first={{ column: 0, descends: true }} />
    </Card>
  );
}

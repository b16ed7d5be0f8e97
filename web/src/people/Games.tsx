// The list of a player's games, which a figure on their page can narrow to those behind it.

import type { JSX } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { nameOf } from "../game/Review";
import { say, t } from "../language";
import { Card } from "../ui/Frame";
import type { Column } from "../ui/tables";
import { SortableTable } from "../ui/tables";
import { figure, other, sideTitle } from "../words";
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
  return places.length ? <button class="in-text" onClick={show}>{label ?? t("see-games", { count: places.length })}</button> : null;
}

export function Games({ subject: { place, games, linkTo }, choice }: { subject: Subject; choice: Choice | null }): JSX.Element {
  const choose = useContext(ChooseGames);
  const columns: Column<Appearance>[] = [
    { title: t("date-title"), value: (game) => games.indexOf(game), text: (game) => game.game.date ?? t("game-number", { number: games.indexOf(game) + 1 }) },
    { title: t("opponent-title"), value: ({ game, side }) => nameOf(game, other(side)) },
    { title: t("colour-title"), value: ({ side }) => sideTitle(side), isWide: true },
    { title: t("result-title"), value: ({ points }) => points, text: ({ points }) => (points === null ? "–" : t("own-result", { result: ["lost", "drawn", "won"][2 * points] ?? "" })) },
    { title: t("moves-title"), value: ({ length }) => length, isWide: true },
    { title: t("accuracy-title"), value: ({ own }) => own.accuracy, text: ({ own }) => figure(own.accuracy, 0, "%") },
    { title: t("blunders-title"), value: ({ own }) => own.blunders, isWide: true },
    { title: t("played-like-title"), value: ({ own }) => own.estimate.value, isWide: true,
      text: ({ own }) => say(own.estimate.label) || <span class="soft small">{say(own.estimate.reason ?? "–")}</span> },
  ];
  const items = games.filter((game) => !choice || choice.places.includes(game.place));
  return (
    <Card name="games" title={choice ? <>{choice.title} <button onClick={() => choose(null)}>{t("show-all-games")}</button></> : t("games-title")}>
      <SortableTable name={`games ${place}`} {...{ columns, items }} linkOf={(game) => linkTo(game.place)} first={{ column: 0, descends: true }} />
    </Card>
  );
}

// A class of players, or one of them.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { message, say, t } from "../language";
import type { Collection } from "../payloads";
import { link } from "../route";
import { Card, Frame } from "../ui/Frame";
import type { Column } from "../ui/tables";
import { SortableTable } from "../ui/tables";
import { counted, figure, kindTitle, listed, withAside } from "../words";
import type { Subject } from "./appearances";
import { meanAccuracy, subjectOf, trendText } from "./appearances";
import { PlayerPage } from "./PlayerPage";

interface Props {
  collection: Collection;
  /** The place of the one to show. */
  player: number | null;
  nav: ComponentChildren;
  /** The name that the library was asked for. */
  name?: string | null;
  note?: string;
}

const COLUMNS: Column<Subject>[] = [
  { title: t("player-title"), value: ({ player }) => player.name ?? t("no-name") },
  { title: t("games-title"), value: ({ games }) => games.length },
  { title: t("estimate-title"), value: ({ player }) => player.estimate.value,
    text: ({ player: { estimate } }) => <><b>{say(estimate.label ?? "–")}</b><div class="soft small">{say(estimate.interval ?? estimate.reason)}</div></> },
  { title: t("mean-stated-title"), value: ({ player }) => player.statedValue, text: ({ player }) => say(player.stated ?? "–"), isWide: true },
  { title: t("trend-title"), value: ({ player }) => player.trend?.change, text: ({ player }) => trendText(player) },
  { title: t("accuracy-title"), value: ({ games }) => meanAccuracy(games), text: ({ games }) => figure(meanAccuracy(games), 0, "%"), isWide: true },
  { title: t("first-priority"), value: ({ player }) => say(player.plan?.priorities[0]?.title) || null, isWide: true },
];

function grouped<Item>(items: Item[], keyOf: (item: Item) => string): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item)) ?? [];
    group.push(item);
    groups.set(keyOf(item), group);
  }
  return [...groups];
}

export function PeoplePage({ collection, player, nav, name, note }: Props): JSX.Element {
  const subjects = useMemo(() => collection.players.map((own, place) => subjectOf(collection, own, place)), [collection]);
  const shown = player === null ? undefined : subjects[player];
  if (shown) return <PlayerPage subject={shown} {...{ nav, note }} />;

  const linkOf = ({ place }: Subject): string => link(["player", place], { name });
  // Ranks and ratings cannot be sorted together, so each scale has its own table.
  const scales = grouped(subjects, ({ player }) => say(listed([kindTitle(player.kind), t("scale-name", { scale: player.estimate.scale ?? "" })], "list-clauses")));
  const holders = subjects.flatMap((subject) => subject.player.plan?.priorities.filter(({ isShared }) => isShared).map(({ title }) => ({ title: say(title), subject })) ?? []);
  const shared = grouped(holders, ({ title, subject }) => subject.player.kind + title).sort(([, a], [, b]) => b.length - a.length);
  return (
    <Frame title={name ?? t("players-title")} subtitle={t("players-in-games", { players: counted("players", subjects.length), games: counted("games", collection.games.length) })} nav={nav}>
      <div class="stack">
        {note && <p class="soft">{note}</p>}
        {scales.map(([scale, items]) => {
          const speeds = [...new Set(items.flatMap(({ player }) => player.estimate.speed ?? []))].map((speed) => message("speed", { speed }));
          return (
            <Card title={speeds.length ? withAside(scale, listed(speeds, "list-comma")) : scale}>
              <SortableTable name={scale} columns={COLUMNS} {...{ items, linkOf }} first={{ column: 1, descends: true }} />
            </Card>
          );
        })}
        <p class="soft small">{t("class-legend")}</p>
        {shared.length > 0 && (
          <Card title={t("plan-shared")}>
            <ul>
              {shared.map(([, own]) => (
                <li><b>{own[0]?.title}</b>: {own.map(({ subject }, order) => <>{order > 0 && ", "}<a href={linkOf(subject)}>{subject.player.name}</a></>)}</li>
              ))}
            </ul>
          </Card>
        )}
      </div>
    </Frame>
  );
}

// A class of players, or one of them.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Collection } from "../payloads";
import { link } from "../route";
import { Card, Frame } from "../ui/Frame";
import type { Column } from "../ui/tables";
import { SortableTable } from "../ui/tables";
import { KIND_NAMES, counted, figure } from "../words";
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
  { title: "Player", value: ({ player }) => player.name ?? "No name" },
  { title: "Games", value: ({ games }) => games.length },
  { title: "Estimate", value: ({ player }) => player.estimate.value,
    text: ({ player: { estimate } }) => <><b>{estimate.label ?? "–"}</b><div class="soft small">{estimate.interval ?? estimate.reason}</div></> },
  { title: "Mean stated", value: ({ player }) => player.statedValue, text: ({ player }) => player.stated ?? "–", isWide: true },
  { title: "Trend", value: ({ player }) => player.trend?.change, text: ({ player }) => trendText(player) },
  { title: "Accuracy", value: ({ games }) => meanAccuracy(games), text: ({ games }) => figure(meanAccuracy(games), 0, "%"), isWide: true },
  { title: "First priority", value: ({ player }) => player.plan?.priorities[0]?.title, isWide: true },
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
  const scales = grouped(subjects, ({ player }) => `${KIND_NAMES[player.kind]}, ${player.estimate.scale} scale`);
  const holders = subjects.flatMap((subject) => subject.player.plan?.priorities.filter(({ isShared }) => isShared).map(({ title }) => ({ title, subject })) ?? []);
  const shared = grouped(holders, ({ title, subject }) => subject.player.kind + title).sort(([, a], [, b]) => b.length - a.length);
  return (
    <Frame title={name ?? "Players"} subtitle={`${counted(subjects.length, "player")} in ${counted(collection.games.length, "game")}`} nav={nav}>
      <div class="stack">
        {note && <p class="soft">{note}</p>}
        {scales.map(([scale, items]) => {
          const speeds = [...new Set(items.flatMap(({ player }) => player.estimate.speed ?? []))].join(", ");
          return (
            <Card title={scale + (speeds && ` (${speeds})`)}>
              <SortableTable name={scale} columns={COLUMNS} {...{ items, linkOf }} first={{ column: 1, descends: true }} />
            </Card>
          );
        })}
        <p class="soft small">
          Under each estimate is its 80% interval. The trend is the estimate from the later half of a player's games less that from the earlier half;
          ≈ means that chance could explain it.
        </p>
        {shared.length > 0 && (
          <Card title="Shared weaknesses">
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

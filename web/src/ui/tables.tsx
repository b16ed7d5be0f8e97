import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";

export function PlainTable({ titles, rows }: { titles: ComponentChildren[]; rows: ComponentChildren[][] }): JSX.Element {
  return (
    <div class="scroll">
      <table>
        <thead><tr>{titles.map((title) => <th scope="col">{title}</th>)}</tr></thead>
        <tbody>
          {rows.map(([title, ...cells]) => <tr><th scope="row">{title}</th>{cells.map((cell) => <td>{cell}</td>)}</tr>)}
        </tbody>
      </table>
    </div>
  );
}

type Value = string | number | null | undefined;

export interface Column<Item> {
  title: string;
  /** What it is sorted by. */
  value: (item: Item) => Value;
  text?: (item: Item) => ComponentChildren;
  /** Phones do without it. */
  isWide?: boolean;
}

interface Order {
  column: number;
  descends: boolean;
}

interface Props<Item> {
  /** Under this, the order is kept while other pages are shown. */
  name: string;
  columns: Column<Item>[];
  items: Item[];
  linkOf: (item: Item) => string;
  first: Order;
  most?: number;
}

const orders = new Map<string, Order>();

function compare(a: Value, b: Value, descends: boolean): number {
  if (a == null || b == null) return Number(a == null) - Number(b == null);
  return (typeof a === "string" ? a.localeCompare(String(b)) : a - Number(b)) * (descends ? -1 : 1);
}

export function SortableTable<Item>({ name, columns, items, linkOf, first, most }: Props<Item>): JSX.Element {
  const [order, setOrder] = useState(orders.get(name) ?? first);
  const valued = items.map((item) => ({ item, value: columns[order.column]?.value(item) }));
  const sorted = valued.sort((a, b) => compare(a.value, b.value, order.descends)).slice(0, most);
  const sortBy = (column: number): void => {
    const isText = items.some((item) => typeof columns[column]?.value(item) === "string");
    const next = { column, descends: order.column === column ? !order.descends : !isText };
    orders.set(name, next);
    setOrder(next);
  };
  const head = ({ title, isWide }: Column<Item>, index: number): JSX.Element => (
    <th scope="col" class={isWide ? "wide" : ""} aria-sort={order.column !== index ? undefined : order.descends ? "descending" : "ascending"}>
      {title && <button onClick={() => sortBy(index)}>{title}</button>}
    </th>
  );
  const row = (item: Item): JSX.Element => (
    <tr class="link" key={linkOf(item)} onClick={(event) => (event.target as Element).closest("a, button") ?? location.assign(linkOf(item))}>
      {columns.map((column, index) => {
        const text = column.text ? column.text(item) : (column.value(item) ?? "–");
        return <td class={column.isWide ? "wide" : ""}>{index ? text : <a href={linkOf(item)}>{text}</a>}</td>;
      })}
    </tr>
  );
  return (
    <div class="scroll">
      <table>
        <thead><tr>{columns.map(head)}</tr></thead>
        <tbody>{sorted.map(({ item }) => row(item))}</tbody>
      </table>
    </div>
  );
}

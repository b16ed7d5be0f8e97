"use strict";
// Building blocks. Text only ever enters the page as text nodes.

const DATA = JSON.parse(document.getElementById("data").textContent);
const SIDES = ["Black", "White"];
const PHASES = ["Opening", "Middlegame", "Endgame"];
const VERDICTS = ["Brilliant", "Inaccuracy", "Mistake", "Blunder"];
const SYMBOLS = ["!!", "?!", "?", "??"];

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null) node.setAttribute(name, value);
  }
  node.append(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}
const html = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
const replace = (node, ...children) => {
  node.replaceChildren();
  fill(node, {}, children);
};

const card = (title, ...children) => html("section", { class: "card" }, title && html("h2", {}, title), children);
const button = (label, onclick, attributes = {}) => html("button", { type: "button", onclick, ...attributes }, label);
const figure = (value, decimals = 0, unit = "") => (value == null ? "–" : value.toFixed(decimals) + unit);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const sideOrder = (game) => (game.kind === "go" ? [0, 1] : [1, 0]);
const nameOf = (game, side) => game.sides[side].name ?? SIDES[side];

function mean(values) {
  const known = values.filter((value) => value != null);
  return known.length ? known.reduce((sum, value) => sum + value) / known.length : null;
}

function plainTable(titles, rows) {
  const row = ([title, ...cells]) => html("tr", {}, html("th", { scope: "row" }, title), cells.map((cell) => html("td", {}, cell)));
  const head = html("tr", {}, titles.map((title) => html("th", { scope: "col" }, title)));
  return html("div", { class: "scroll" }, html("table", {}, html("thead", {}, head), html("tbody", {}, rows.map(row))));
}

// A column has a title, a value to sort by, optionally a text for it, and `wide` if phones do without it.
function sortableTable(columns, items, linkOf, order) {
  const body = html("tbody");
  const rows = items.map((item) => {
    const cell = (column, index) => {
      const text = column.text ? column.text(item) : column.value(item) ?? "–";
      return html("td", { class: column.wide && "wide" }, index ? text : html("a", { href: linkOf(item) }, text));
    };
    const node = html("tr", { class: "link", onclick: () => (location.hash = linkOf(item)) }, columns.map(cell));
    return { node, values: columns.map((column) => column.value(item)) };
  });
  const heads = columns.map((column, index) => {
    const sortBy = () => {
      order.descends = order.column === index ? !order.descends : typeof rows[0].values[index] !== "string";
      order.column = index;
      sort();
    };
    return html("th", { scope: "col", class: column.wide && "wide" }, button(column.title, sortBy));
  });
  function sort() {
    const compare = ({ values: { [order.column]: a } }, { values: { [order.column]: b } }) => {
      if (a == null || b == null) return (a == null) - (b == null);
      return (typeof a === "string" ? a.localeCompare(b) : a - b) * (order.descends ? -1 : 1);
    };
    body.replaceChildren(...rows.sort(compare).map((row) => row.node));
    heads.forEach((head) => head.removeAttribute("aria-sort"));
    heads[order.column].setAttribute("aria-sort", order.descends ? "descending" : "ascending");
  }
  sort();
  return html("div", { class: "scroll" }, html("table", {}, html("thead", {}, html("tr", {}, heads)), body));
}

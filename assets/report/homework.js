// Starts a page of puzzles. The address says what is shown: #STUDENT, or #STUDENT/PUZZLE.

import { Attempt } from "gsa/attempt";
import { daysToWait } from "gsa/schedule";
import { worksheets } from "gsa/worksheet";

/** @type {Map<string, Puzzle[]>} */
const byPlayer = new Map();
for (const puzzle of DATA.puzzles) {
  byPlayer.set(puzzle.player, [...(byPlayer.get(puzzle.player) ?? []), puzzle]);
}
const players = [...byPlayer.keys()];

/**
 * @typedef {object} View
 * @property {string} title
 * @property {Child} body
 * @property {Child} [back]
 */

/**
 * @param {Puzzle} puzzle
 * @returns {string}
 */
function standing(puzzle) {
  const days = daysToWait(puzzle);
  if (days === null) return "Solved";
  return ["To do", "Again tomorrow"][days] ?? `Again in ${days} days`;
}

/**
 * @param {Puzzle[]} puzzles
 * @returns {number[]} The numbers, from 1, of those to do today.
 */
function dueNumbers(puzzles) {
  return puzzles.flatMap((puzzle, index) => (daysToWait(puzzle) === 0 ? [index + 1] : []));
}

/** @returns {View} */
function classView() {
  const rows = [...byPlayer].map(([name, puzzles], index) => [
    html("a", { href: `#${index + 1}` }, name),
    puzzles.length,
    dueNumbers(puzzles).length,
  ]);
  const table = card(null, plainTable(["", "Puzzles", "To do"], rows));
  return { title: "Homework", body: [table, html("div", { class: "buttons" }, button("Print", () => print()))] };
}

/**
 * @param {number} student From 1.
 * @param {Puzzle[]} puzzles
 * @returns {View}
 */
function listView(student, puzzles) {
  const due = dueNumbers(puzzles);
  const rows = puzzles.map((puzzle, index) => [
    html("a", { href: `#${student}/${index + 1}` }, `${index + 1}. ${puzzle.theme}`),
    standing(puzzle),
  ]);
  const start = () => location.assign(`#${student}/${due[0]}`);
  const top = html("div", { class: "buttons" },
    due.length ? button(`Start: ${due.length} to do`, start, { class: "primary" }) : "Nothing more for today.",
    button("Print", () => print()));
  const rule = "A puzzle that you miss comes back on later days, when you open this page in the same browser.";
  return {
    title: `Homework for ${puzzles[0].player}`,
    back: players.length > 1 && html("a", { href: "#" }, "← All students"),
    body: card(null, top, plainTable(["", ""], rows), html("p", { class: "soft small" }, rule)),
  };
}

/**
 * @param {number} student From 1.
 * @param {Puzzle[]} puzzles
 * @param {number} number From 1.
 * @returns {View}
 */
function puzzleView(student, puzzles, number) {
  const attempt = new Attempt(puzzles[number - 1], () => {
    const due = dueNumbers(puzzles);
    const next = due.find((other) => other > number) ?? due[0];
    location.assign(next ? `#${student}/${next}` : `#${student}`);
  });
  return {
    title: `${number} of ${puzzles.length}: ${attempt.puzzle.theme}`,
    back: html("a", { href: `#${student}` }, `← ${attempt.puzzle.player}`),
    body: html("div", { class: "columns" }, attempt.boardNode, attempt.textNode),
  };
}

function show() {
  const [named, number] = location.hash.slice(1).split("/").map(Number);
  const student = players.length === 1 ? 1 : named;
  const puzzles = byPlayer.get(players[student - 1]);
  let view = classView();
  if (puzzles?.[number - 1]) view = puzzleView(student, puzzles, number);
  else if (puzzles) view = listView(student, puzzles);

  const heading = html("h1", { tabindex: -1 }, view.title);
  const screen = html("div", { class: "screen" }, html("header", {}, html("nav", {}, view.back), heading), view.body);
  const printed = puzzles ? new Map([[puzzles[0].player, puzzles]]) : byPlayer;
  replace(/** @type {HTMLElement} */ (document.querySelector("main")), screen, worksheets(printed));
  document.title = `${view.title} · gsa`;
  heading.focus();
}

addEventListener("hashchange", show);
show();

// Homework on paper: each student's diagrams, and then the key on pages of its own.

/**
 * @param {Puzzle} puzzle
 * @returns {Board}
 */
export function boardOf({ kind, start }) {
  return kind === "go" ? goBoard(start) : chessBoard(start);
}

/**
 * @param {Puzzle} puzzle
 * @returns {boolean} A chess solver sits at the bottom.
 */
export function isFlipped({ kind, side }) {
  return kind === "chess" && side === 0;
}

/**
 * @param {Puzzle} puzzle
 * @param {number} index
 * @returns {HTMLElement}
 */
function diagram(puzzle, index) {
  const board = boardOf(puzzle);
  const drawing = board.draw(board.start, { last: puzzle.last, isFlipped: isFlipped(puzzle) });
  return html("figure", { class: puzzle.kind },
    html("figcaption", {}, html("b", {}, `${index + 1}. `), puzzle.question),
    svg("svg", { class: "diagram", viewBox: board.viewBox }, drawing),
    html("p", { class: "blank soft small" }, `${puzzle.player}: ${puzzle.theme}`));
}

/**
 * @param {Puzzle} puzzle
 * @returns {HTMLElement}
 */
function keyEntry({ answer, others, verdict, provenance }) {
  const [first, ...rest] = answer.texts;
  return html("li", {},
    html("b", {}, first),
    [...rest.map((text) => ` ${text}`), ". "],
    others.length > 0 && `As good: ${others.map((line) => line.texts[0]).join(", ")}. `,
    html("span", { class: "soft" }, `${verdict} ${provenance}`));
}

/**
 * @param {Map<string, Puzzle[]>} byPlayer
 * @returns {HTMLElement}
 */
export function worksheets(byPlayer) {
  const sheets = [];
  const keys = [];
  for (const [player, puzzles] of byPlayer) {
    sheets.push(html("section", { class: "sheet" },
      html("h2", {}, `Homework for ${player}`),
      html("div", { class: "diagrams" }, puzzles.map(diagram))));
    keys.push(html("h3", {}, player), html("ol", {}, puzzles.map(keyEntry)));
  }
  return html("div", { class: "paper" }, sheets, html("section", { class: "key" }, html("h2", {}, "Key"), keys));
}

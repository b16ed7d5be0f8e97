// One puzzle on the screen: the question, and afterwards its answer and the game's move.

import { isSameMove } from "gsa/guesses";
import { Question, pointOf, positionAfter } from "gsa/question";
import { recordAttempt } from "gsa/schedule";
import { boardOf, isFlipped } from "gsa/worksheet";

/** @import { Guess } from "gsa/guesses" */

export class Attempt {
  isOver = false;
  /** Only the first guess counts towards the schedule. */
  isRecorded = false;
  /**
   * So many steps of a line are on the board.
   * @type {{ line: Line, depth: number } | null}
   */
  shown = null;

  /**
   * @param {Puzzle} puzzle
   * @param {() => void} onnext
   */
  constructor(puzzle, onnext) {
    this.puzzle = puzzle;
    this.onnext = onnext;
    const board = boardOf(puzzle);
    this.situation = { ...puzzle, board, position: board.start };
    this.question = new Question(this.situation, (guess) => this.#judge(guess), () => this.#show());
    this.boardNode = svg("svg", {
      class: "board",
      viewBox: board.viewBox,
      role: "img",
      "aria-label": puzzle.question,
      onclick: (/** @type {MouseEvent} */ event) => this.#tap(event),
    });
    this.textNode = html("section", { class: "card verdict", "aria-live": "polite" });
    this.#show();
  }

  /** @param {MouseEvent} event */
  #tap(event) {
    const { x, y } = pointOf(this.boardNode, event);
    if (!this.isOver && this.shown) this.#showLine(null);
    else if (!this.isOver) this.question.tap(this.situation.board.nameAt(x, y, isFlipped(this.puzzle)));
  }

  /** @param {boolean} isSolved */
  #record(isSolved) {
    if (!this.isRecorded) recordAttempt(this.puzzle, isSolved);
    this.isRecorded = true;
  }

  /** @param {Guess} guess */
  #judge(guess) {
    const { answer, others, wrong, rebuke } = this.puzzle;
    const line = [answer, ...others, wrong].find(({ steps, texts }) => isSameMove(guess, steps[0], texts[0]));
    this.isOver = line !== undefined && line !== wrong;
    this.#record(this.isOver);
    this.shown = line ? { line, depth: this.isOver ? 1 : line.steps.length } : null;
    if (!line) this.question.reply = `There is better than ${guess.text}. Try again.`;
    else this.question.reply = this.isOver ? `Yes, ${line.texts[0]}.` : rebuke;
  }

  #giveUp() {
    this.#record(false);
    this.isOver = true;
    this.question.reply = `The answer is ${this.puzzle.answer.texts[0]}.`;
    this.#showLine({ line: this.puzzle.answer, depth: 1 });
  }

  /** @param {Attempt["shown"]} shown */
  #showLine(shown) {
    this.shown = shown;
    this.#show();
    /** @type {HTMLElement | null} */ (this.textNode.querySelector("[aria-pressed=true]"))?.focus();
  }

  /**
   * @param {string} title
   * @param {Line} line
   * @returns {HTMLElement}
   */
  #lineButtons(title, line) {
    const buttons = line.texts.map((text, order) => {
      const isShown = this.shown?.line === line && this.shown.depth === order + 1;
      const next = isShown ? null : { line, depth: order + 1 };
      return button(text, () => this.#showLine(next), { "aria-pressed": isShown });
    });
    return html("div", { class: "buttons" }, html("span", { class: "soft" }, title), buttons);
  }

  /** @returns {Child} */
  #choices() {
    const { answer, others, wrong, verdict, provenance } = this.puzzle;
    if (this.isOver) {
      return [
        html("div", { class: "buttons" }, button("Next", this.onnext, { class: "primary" })),
        this.#lineButtons("The answer", answer),
        others.map((line) => this.#lineButtons("As good", line)),
        this.#lineButtons("Played, and its punishment", wrong),
        html("p", {}, verdict),
        html("p", { class: "soft small" }, provenance),
      ];
    }
    const giveUp = button("Show the answer", () => this.#giveUp());
    if (!this.shown) return html("div", { class: "buttons" }, this.question.form(), giveUp);
    return [
      this.#lineButtons("Played, and its punishment", wrong),
      html("div", { class: "buttons" }, button("Try again", () => this.#showLine(null)), giveUp),
    ];
  }

  #show() {
    const { puzzle, question, situation } = this;
    const line = this.shown?.line.steps.slice(0, this.shown.depth) ?? [];
    const marks = { line, last: line.at(-1) ?? puzzle.last, picked: question.picked, isFlipped: isFlipped(puzzle) };
    replace(this.boardNode, situation.board.draw(positionAfter(situation, line), marks));
    const reply = html("p", {}, question.reply || "Tap the board, or type your move.");
    replace(this.textNode, html("h2", {}, puzzle.question), reply, this.#choices());
    // Enter then goes on.
    if (this.isOver) /** @type {HTMLElement | null} */ (this.textNode.querySelector(".primary"))?.focus();
  }
}

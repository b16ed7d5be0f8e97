// Taking a student's move, from the board or the keyboard. Only a legal move is an answer.

import { isLegalPoint, legalChessMoves, readGuess } from "gsa/guesses";

/** @import { Guess, Situation } from "gsa/guesses" */

export class Question {
  /**
   * The square or point of a move that is half made.
   * @type {string | null}
   */
  picked = null;
  /** What was said to the last thing that the student did. */
  reply = "";

  /**
   * @param {Situation} situation
   * @param {(guess: Guess) => void} onguess
   * @param {() => void} onchange Called after everything that the student does.
   */
  constructor(situation, onguess, onchange) {
    this.situation = situation;
    this.onguess = onguess;
    this.onchange = onchange;
  }

  /** @param {string} name A square or a point. */
  tap(name) {
    if (this.situation.kind === "chess") this.#tapSquare(name);
    else this.#tapPoint(name);
    this.onchange();
  }

  /** @param {string} name */
  #tapSquare(name) {
    const moves = legalChessMoves(this.situation);
    const from = this.picked;
    this.picked = null;
    if (from && moves.includes(from + name)) {
      this.onguess({ squares: from + name, text: `${from}-${name}` });
    } else if (name !== from && moves.some((move) => move.slice(0, 2) === name)) {
      this.picked = name;
    }
  }

  /** @param {string} name */
  #tapPoint(name) {
    if (!isLegalPoint(this.situation, name)) return;
    // A finger is wider than a point.
    if (matchMedia("(pointer: coarse)").matches && name !== this.picked) {
      this.picked = name;
      this.reply = `Tap ${name} again to play it.`;
    } else {
      this.picked = null;
      this.onguess({ squares: name, text: name });
    }
  }

  /** @param {string} text */
  #type(text) {
    const guesses = readGuess(this.situation, text);
    this.picked = null;
    if (guesses.length === 1) this.onguess(guesses[0]);
    else if (guesses.length) this.reply = `${text} could be more than one move. Say from where.`;
    else this.reply = `${text} is not a legal move here.`;
    this.onchange();
    document.querySelector("input")?.focus();
  }

  /** @returns {HTMLElement} */
  form() {
    const example = this.situation.kind === "go" ? "D4" : "Nf3";
    const input = /** @type {HTMLInputElement} */ (
      html("input", {
        "aria-label": "Your move",
        placeholder: `such as ${example}`,
        autocapitalize: "off",
        autocomplete: "off",
      })
    );
    /** @param {Event} event */
    const onsubmit = (event) => {
      event.preventDefault();
      if (input.value.trim()) this.#type(input.value.trim());
    };
    return html("form", { onsubmit }, input, html("button", {}, "Try"));
  }
}

/**
 * @param {SVGSVGElement} node
 * @param {MouseEvent} event
 * @returns {DOMPoint} In the drawing's own units.
 */
export function pointOf(node, event) {
  return new DOMPoint(event.clientX, event.clientY).matrixTransform(node.getScreenCTM()?.inverse());
}

/**
 * @param {Situation} situation
 * @param {string[]} steps A line from there.
 * @returns {Position}
 */
export function positionAfter({ board, position, side }, steps) {
  for (const [order, step] of steps.entries()) {
    position = board.play(position, (side + order) % 2, step);
  }
  return position;
}

// Reading what a student types or taps as a legal move.

/**
 * @typedef {object} Situation
 * @property {Kind} kind
 * @property {Board} board
 * @property {Position} position
 * @property {number} side
 * @property {string | null} legal In chess, two characters a move: "?" is a1, and so on up to h8.
 */

/**
 * @typedef {object} Guess
 * @property {string} squares "e2e4" or "D4".
 * @property {string} text
 * @property {string} [promotion] The piece's capital letter, if one was named.
 */

const FIRST_SQUARE = "?".charCodeAt(0);
const CHESS_MOVE = /^([kqrbnp]?)([a-h]?)([1-8]?)([a-h][1-8])([qrbn]?)$/;

/**
 * @param {Situation} situation
 * @returns {string[]} Such as "e2e4".
 */
export function legalChessMoves({ legal }) {
  const squares = [...(legal ?? "")].map((code) => {
    const index = code.charCodeAt(0) - FIRST_SQUARE;
    return "abcdefgh"[index % 8] + (Math.floor(index / 8) + 1);
  });
  return squares.join("").match(/.{4}/g) ?? [];
}

/**
 * @param {Situation} situation
 * @param {string} name
 * @returns {boolean}
 */
export function isLegalPoint({ board, position, side }, name) {
  if (board.contentAt(position, name) !== null) return false;
  return board.contentAt(board.play(position, side, name), name) === side;
}

/**
 * @param {Situation} situation
 * @param {string} typed
 * @returns {Guess[]} Every legal move that it could mean.
 */
export function readGuess(situation, typed) {
  const text = typed.trim();
  if (situation.kind === "chess") {
    const found = readChessMove(situation, text.replace(/^\d+\s*[.…]+|e\.p\.|[\s+#!?x×:=–-]/gi, ""));
    return found.map((guess) => ({ ...guess, text }));
  }
  if (text.toLowerCase() === "pass") return [{ squares: "pass", text: "pass" }];
  const name = text.replace(/[\s-]/g, "").toUpperCase();
  return isLegalPoint(situation, name) ? [{ squares: name, text: name }] : [];
}

/**
 * @param {Situation} situation
 * @param {string} bare Without spaces and signs.
 * @returns {Omit<Guess, "text">[]}
 */
function readChessMove(situation, bare) {
  const lower = bare.toLowerCase();
  if (/^[o0]{2,3}$/.test(lower)) {
    // The king lands there in Chess960 too, from wherever on its rank it starts.
    const rank = situation.side ? "1" : "8";
    const end = rank + (lower[2] ? "c" : "g") + rank;
    const squares = movesOf(situation, "k").find((move) => move.endsWith(end));
    return squares ? [{ squares }] : [];
  }
  // A drop in Crazyhouse starts where it ends.
  const drop = /^[qrbnp]?@([a-h][1-8])$/.exec(lower)?.[1].repeat(2);
  if (drop) return legalChessMoves(situation).includes(drop) ? [{ squares: drop }] : [];
  const parts = CHESS_MOVE.exec(lower);
  if (!parts) return [];
  const [, piece, file, rank, to, promotion] = parts;
  // With both squares the piece need not be named.
  let moves = piece || !(file && rank) ? movesOf(situation, piece || "p") : legalChessMoves(situation);
  moves = moves.filter((move) => move.endsWith(to) && move.startsWith(file) && move[1].includes(rank));
  if (piece === "b" && !file) {
    // That letter is a file too, and its case decides only if both readings are legal.
    const fromFile = rank ? legalChessMoves(situation) : movesOf(situation, "p");
    const others = fromFile.filter((move) => move.startsWith(`b${rank}`) && move.endsWith(to));
    if (others.length && (bare[0] === "b" || !moves.length)) moves = others;
  }
  return moves.map((squares) => ({ squares, promotion: promotion.toUpperCase() }));
}

/**
 * @param {Situation} situation
 * @param {string} piece In lower case.
 * @returns {string[]}
 */
function movesOf(situation, piece) {
  const { board, position } = situation;
  return legalChessMoves(situation).filter(
    (move) => String(board.contentAt(position, move.slice(0, 2))).toLowerCase() === piece,
  );
}

/**
 * @param {Guess} guess
 * @param {string} step
 * @param {string} text The step's.
 * @returns {boolean}
 */
export function isSameMove(guess, step, text) {
  const promotion = /=(.)/.exec(text)?.[1];
  if (promotion && guess.promotion && promotion !== guess.promotion) return false;
  return guess.squares === step.slice(0, 4);
}

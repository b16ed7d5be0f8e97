// From a phrase to words in the reader's language. `src/words/rendering.rs` does the same for files and the terminal.

import type { FluentVariable } from "@fluent/bundle";
import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";

import { unpacked } from "./packed";

type Values = Record<string, Phrase>;

interface Message {
  id: string;
  [variable: string]: Phrase;
}

/** Plain text, a count, a paragraph of sentences, a message of the catalogue, moves, or a number with decimals. */
export type Phrase = string | number | Phrase[] | Message | { san: string } | { points: string } | { decimal: string };

/** What a phrase inherits from the message around it. */
interface Context {
  bundle: FluentBundle;
  case: string;
  game: string;
  /** Gets a move's English name and its shown one. */
  move: (name: string, shown: string) => string;
}

const ENGLISH_PIECES = ["K", "Q", "R", "B", "N"];
/** Private letters, around a move's two names. */
const [MOVE_EDGE, MOVE_MIDDLE] = ["\ue000", "\ue001"];

/** Each is a language's code and its messages. The first is that of files. */
const catalogues = unpacked("catalogues") as [string, string][];

function contextOf(wanted: readonly string[]): Context {
  const known = wanted.map((tag) => catalogues.find(([code]) => code === tag.split("-")[0])).find(Boolean);
  const [code = "en", source = ""] = known ?? catalogues[0] ?? [];
  const bundle = new FluentBundle(code, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return { bundle, case: "", game: "", move: (_, shown) => shown };
}

const reader = contextOf(navigator.languages);
export const LANGUAGE = reader.bundle.locales[0] ?? "en";

/** For a screen about one kind of game. In some languages even "Black" and "move" differ between the two. */
export function speakOf(game: string): void {
  reader.game = game;
}

/** The values of a message's variables, each made when it is asked for. `$piece-dative` is `$piece` in that case. */
function variablesOf(message: Message, context: Context): Record<string, FluentVariable> {
  const valueOf = (variable: string): FluentVariable | undefined => {
    const [name = "", own = context.case] = variable.split("-");
    if (name === "case" || name === "game") return context[name];
    const value = message[name];
    if (typeof value === "number") return new FluentNumber(value, { useGrouping: false });
    return value === undefined ? undefined : render(value, { ...context, case: own });
  };
  const has = (variable: string): boolean => ["case", "game"].includes(variable) || (variable.split("-")[0] ?? "") in message;
  return new Proxy({}, {
    get: (_, variable: string) => valueOf(variable),
    getOwnPropertyDescriptor: (_, variable: string) => (has(variable) ? { configurable: true } : undefined),
  });
}

function renderMessage(message: Message, outer: Context): string {
  const context = typeof message.game === "string" ? { ...outer, game: message.game } : outer;
  const pattern = context.bundle.getMessage(message.id)?.value;
  const errors = pattern ? [] : [new Error("there is no such message")];
  const text = pattern ? context.bundle.formatPattern(pattern, variablesOf(message, context), errors) : `{${message.id}}`;
  if (errors.length) console.error(message.id, ...errors);
  // A sentence may start with a phrase. A move and a person's name keep their case.
  const name = message.name === undefined ? "" : render(message.name, context);
  return /[.:!?]$/.test(text) && !/^\S*\d/.test(text) && !(name && text.startsWith(name)) ? title(text) : text;
}

const setting = (id: string, { bundle }: Context): string => bundle.formatPattern(bundle.getMessage(id)?.value ?? "");

function render(phrase: Phrase, context: Context): string {
  if (typeof phrase !== "object") return String(phrase);
  if (Array.isArray(phrase)) return phrase.map((sentence) => render(sentence, context)).filter(Boolean).join(setting("sentence-gap", context));
  if ("id" in phrase) return renderMessage(phrase, context);
  if ("decimal" in phrase) return phrase.decimal.replace(".", setting("decimal-mark", context));
  if ("points" in phrase) return phrase.points.replace(/pass|[A-Z]\d+/g, (name) => context.move(name, name === "pass" ? setting("pass", context) : name));
  const letters = setting("piece-letters", context).split(" ");
  return phrase.san.replace(/[A-Za-z][^\s!?]*/g, (name) => context.move(name, name.replace(/[KQRBN]/g, (piece) => letters[ENGLISH_PIECES.indexOf(piece)] ?? piece)));
}

export const message = (id: string, values: Values = {}): Phrase => ({ ...values, id });

/** The words of some sentences, of which any may be missing. */
export const say = (...sentences: (Phrase | null | undefined | false)[]): string => render(sentences.map((own) => own || ""), reader);

export const t = (id: string, values?: Values): string => say(message(id, values));

/** For a file that the page saves, beside a review that is in the same language. */
export const forFile = (phrase: Phrase): string => render(phrase, contextOf([]));

export function title(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** What stands between two sentences. */
export const GAP = setting("sentence-gap", reader);

/** The words in pieces. One that is a move has its English `name` too. */
export function piecesOf(phrase: Phrase): { text: string; name?: string }[] {
  const marked = render(phrase, { ...reader, move: (name, shown) => MOVE_EDGE + shown + MOVE_MIDDLE + name + MOVE_EDGE });
  return marked.split(MOVE_EDGE).map((piece) => piece.split(MOVE_MIDDLE)).map(([text = "", name]) => ({ text, name }));
}

/** A chess move that may have been typed with the reader's piece letters, with the English ones. */
export function inEnglishLetters(typed: string): string {
  const letters = setting("piece-letters", reader).split(" ");
  // A small letter from a to h is a file.
  return typed.replace(/[^a-hxo\d]/g, (letter) => ENGLISH_PIECES[letters.indexOf(letter.toUpperCase())] ?? letter);
}

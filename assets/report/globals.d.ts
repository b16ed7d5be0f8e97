// What the plain scripts give the modules. They run first, and share one scope.

type Child = Node | string | number | null | undefined | false | Child[];
type Attributes = Record<string, unknown>;
type Kind = "chess" | "go";

/** Each point's content: a man's letter or "." in chess, and a side or null in Go. */
type Position = (string | number | null)[];

interface Marks {
  last?: string | null;
  better?: string;
  picked?: string | null;
  line?: string[];
  isFlipped?: boolean;
}

interface Board {
  viewBox: string;
  start: Position;
  play(position: Position, side: number, step: string): Position;
  draw(position: Position, marks: Marks): Child;
  nameAt(x: number, y: number, isFlipped: boolean): string;
  /** Undefined off the board. */
  contentAt(position: Position, name: string): Position[number] | undefined;
}

/** Each move has a text for people and a step for the board. */
interface Line {
  texts: string[];
  steps: string[];
}

interface Move {
  index: number;
  side: number;
  label: string;
  step: string;
  verdict: number | null;
  cost: string | null;
  lines: Line[];
  /** The legal moves, and the good ones as text and step. */
  quiz: [string, [string, string][] | null] | null;
}

interface GameSide {
  name: string | null;
  isReviewed: boolean;
  lessons: [number | null, string][];
  find: [number, string] | null;
}

interface Game {
  kind: Kind;
  date: string | null;
  opening: string | null;
  story: [number | null, string];
  sides: GameSide[];
}

interface Example {
  game: number;
  move: number;
  label: string;
  opponent: string | null;
  best: string | null;
  reason: string | null;
  seconds: number | null;
  clock: number | null;
}

interface Priority {
  title: string;
  text: string;
  isClear: boolean;
  isShared: boolean;
  examples: Example[];
}

interface Opening {
  side: number;
  name: string;
  games: number[];
  score: number | null;
  lead: number | null;
  repeated: Example[][];
}

interface Band {
  label: string;
  moves: number;
  errors: number;
}

interface Plan {
  priorities: Priority[];
  strength: string | null;
  openings: Opening[];
  leadUnit: string;
  clock: {
    byThinkingTime: Band[];
    byTimeLeft: Band[];
    rushing: string | null;
    rushed: Example[];
    losses: string | null;
    lost: Example[];
  };
}

interface Player {
  name: string;
  kind: Kind;
  plan: Plan | null;
  /** Each starts with the game's place and the player's side. */
  games: number[][];
}

interface Puzzle {
  id: string;
  kind: Kind;
  player: string;
  theme: string;
  side: number;
  question: string;
  provenance: string;
  verdict: string;
  /** The verdict without what would give the answer away. */
  rebuke: string;
  start: object;
  last: string | null;
  legal: string | null;
  answer: Line;
  others: Line[];
  wrong: Line;
}

/** A report has the first two, and homework the last. */
declare const DATA: { games: Game[]; players: Player[]; puzzles: Puzzle[] };
declare const SIDES: string[];

declare function html(tag: string, attributes?: Attributes, ...children: Child[]): HTMLElement;
declare function svg(tag: string, attributes?: Attributes, ...children: Child[]): SVGSVGElement;
declare function fill(node: HTMLElement, attributes: Attributes, children: Child[]): HTMLElement;
declare function replace(node: Element, ...children: Child[]): void;
declare function card(title: Child, ...children: Child[]): HTMLElement;
declare function button(label: Child, onclick: () => void, attributes?: Attributes): HTMLElement;
declare function plainTable(titles: Child[], rows: Child[][]): HTMLElement;
declare function figure(value: number | null, decimals?: number, unit?: string): string;
declare function counted(count: number, noun: string): string;
declare function sideOrder(game: { kind: Kind }): number[];
declare function nameOf(game: Game, side: number): string;
declare function goBoard(start: object): Board;
declare function chessBoard(start: object): Board;
declare function route(): void;

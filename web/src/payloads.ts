// Generated from the Rust types: INSTA_UPDATE=always cargo test --lib api

import type { Phrase } from "./language";

/**
 * With the estimate from the player's games up to this one.
 */
export type AppearanceData = { game: number, side: Side, estimate: number | null, low: number | null, high: number | null, stated: number | null, };

/**
 * The moves other than the line's. One that is missing is wrong.
 */
export type Ask = { guesses: { [key in string]: Guess }, };

export type Audience = "student" | "class" | "teacher";

export type BandData = { label: Phrase, moves: number, errors: number, };

/**
 * Stones that a Go record places or removes between two moves.
 */
export type BoardEdit = { black: Array<string>, white: Array<string>, empty: Array<string>, };

export type BookData = { isRepertoire: boolean, text: Phrase, games: Array<BookGameData>,
/**
 * For each place, the latest time first.
 */
forgotten: Array<Array<ExampleData>>, };

export type BookGameData = { game: number,
/**
 * Of the first move that left the book.
 */
index: number | null, text: Phrase, };

export type BranchData = { label: string, games: number, score: number | null, latest: number, moves: Array<BranchData>, };

export type BySide<T> = { black: T, white: T, };

export type Candidate = { moves: Array<string>, standing: Standing,
/**
 * Against the best, as `Measures::damage` counts it.
 */
damage: number, };

/**
 * How long the engine may take over a question.
 */
export type Care = "glance" | "check" | "thorough";

export type Change = { habit: string,
/**
 * Its number among the priorities of the earlier games, and of the later.
 */
priority_before: number | null, priority_after: number | null, before: Frequency, after: Frequency, trend: Direction, };

export type ClockData = { byThinkingTime: Array<BandData>, byTimeLeft: Array<BandData>, rushing: Phrase | null, rushed: Array<ExampleData>, losses: Phrase | null, lost: Array<ExampleData>, };

export type Collection = {
/**
 * The page that it opens on.
 */
home: Home, players: Array<PlayerData>, games: Array<PackedGame>, };

export type Comparison = { date: string, games_before: number, games_after: number,
/**
 * Their dates are missing, or too vague for either part.
 */
games_left_out: number,
/**
 * The earlier games' priorities first. It is empty unless both parts have games.
 */
habits: Array<Change>, };

/**
 * How a game has ended.
 */
export type Conclusion = { outcome: Outcome, reason: Reason,
/**
 * The rest is for a count.
 */
margin: number,
/**
 * Before the komi, which includes anything that White gets for a handicap.
 */
points: BySide<number>, komi: number, territory: BySide<Array<string>>, dead: Array<string>, };

/**
 * A part of a Go board, by its first and last columns and rows from the top left.
 */
export type Crop = { left: number, top: number, right: number, bottom: number, };

export type Direction = "better" | "steady" | "worse";

export type Download = { name: string, text: string, };

export type EstimateData = { value: number | null, label: Phrase | null, interval: Phrase | null, scale: string | null, speed: string | null, reason: Phrase | null, fromMovesAlone: boolean, note: Phrase | null, otherScales: Phrase | null, };

export type ExampleData = { game: number, index: number, label: Phrase, opponent: string | null, best: string | null, remark: Phrase, isPunished: boolean,
/**
 * The seconds left, where time is its point.
 */
clock: number | null, };

export type Frequency = { count: number,
/**
 * Times a game.
 */
rate: number, peer_rate: number, };

export type GameData = {
/**
 * Its name in the library. In a report a game is known by its place.
 */
id: string | null, kind: Kind, origin: Phrase, date: string | null, result: Outcome | null, method: string, warnings: Array<string>, opening: string | null, handicap: number, event: string | null,
/**
 * As the file has it, such as "B+3.5".
 */
writtenResult: string | null, story: Phrase,
/**
 * Where it left the repertoire or the joseki.
 */
departures: Array<LessonData>, turningPoint: number | null,
/**
 * The index of the first move of the opening, the middlegame and the endgame.
 */
phases: Array<number | null>, sides: BySide<SideData>, length: number, start: PositionData,
/**
 * The library's pages about people leave them out.
 */
moves: Array<MoveData>, };

export type Guess = { grade: GuessGrade,
/**
 * Its punishment, which stops short of the answer.
 */
reply: Array<string>, };

export type GuessGrade = "equal" | "safe" | "fair" | "wrong" | "forestalled";

export type HabitData = { title: Phrase, frequency: Frequency, };

export type Home = "game" | "player" | "class";

export type HomeworkData = { audience: Audience, sheets: Array<Sheet>, results: Array<SetResults>, };

export type Imported = {
/**
 * A sentence for each piece of homework that was handed in.
 */
results: Array<string>, games: Array<string>, faults: Array<string>, };

/**
 * A request that needs the game itself.
 */
export type Inquiry = { "game": { game: string, } } | { "judge": { game: string, variation: Variation, care: Care, damage: number | null, } } | { "look": { game: string, variation: Variation, care: Care, } } | { "opponent": { game: string, variation: Variation, opponent: Opponent, } } | { "conclusion": { game: string, variation: Variation, } } | { "finish": { game: string, variation: Variation,
/**
 * How many moves stood on the board when the play began.
 */
first: number, sitting: Sitting, resigns: boolean, } } | { "export": { game: string, lines: Array<Note>, } };

export type Installation = { kind: Package, isRunning: boolean,
/**
 * Its steps so far, and then how it ended.
 */
lines: Array<string>, hasFailed: boolean, };

export type Judged = { move: MoveData, damage: number, isBest: boolean, isStopped: boolean,
/**
 * For an error, the sentences that do not give the better move away.
 */
warning: Array<Phrase>, };

export type Judgement = "brilliant" | "inaccuracy" | "mistake" | "blunder";

/**
 * A label and no more: what differs between the games is behind `game::Game`.
 */
export type Kind = "go" | "chess";

export type LessonData = { index: number, text: Phrase, };

export type LineData = { moves: Array<string>, score: string, };

export type Listing = {
/**
 * The same for a game and every review of it.
 */
id: string, kind: Kind, names: BySide<string | null>, accuracy: BySide<number | null>, result: Outcome | null, date: string | null,
/**
 * Or the name of the variant.
 */
opening: string | null, event: string | null, length: number,
/**
 * How hard the engine looked, if the whole game has a review.
 */
effort: Preset | null,
/**
 * It may be of one side, or of some moves.
 */
hasReview: boolean,
/**
 * When its file was last written, in seconds since 1970.
 */
changed: number, };

export type Mark = "right_at_once" | "right_later" | "missed" | "not_opened";

export type MissingEngine = { kind: Kind, name: string, };

export type MoveData = { side: Side, name: string, setup?: BoardEdit,
/**
 * The first side's, in percent.
 */
chance?: number,
/**
 * The first side's, in pawns or points.
 */
lead?: number,
/**
 * Moves to mate, negative when Black mates.
 */
mate?: number,
/**
 * Only an error and a praised move have one.
 */
verdict?: Verdict, };

/**
 * A line, and any words on its last move. Without moves, it is a comment on the game's own.
 */
export type Note = { variation: Variation, text: string, };

export type OpenGame = { data: GameData,
/**
 * How hard the engine looked, if the whole game has a review.
 */
effort: Preset | null, student: Side | null,
/**
 * What people wrote into its file.
 */
notes: Array<Note>,
/**
 * Those that were played on this board.
 */
variations: Array<Variation>, };

export type OpeningData = { side: Side, name: string, games: Array<number>, score: number | null, lead: number | null,
/**
 * For each position that went wrong more than once, the latest time first.
 */
repeated: Array<Array<ExampleData>>, };

export type Opponent = { "level": number } | "engine";

export type Outcome = "black" | "white" | "draw";

/**
 * The engine's view of a position.
 */
export type Outlook = {
/**
 * The best first. A chess game that is over has none.
 */
candidates: Array<Candidate>,
/**
 * For each point of a Go board, row by row from the top: 1 if Black's, -1 if White's.
 */
ownership: Array<number>, };

/**
 * What the page can have installed.
 */
export type Package = "go" | "chess" | "variants";

/**
 * As JSON text, which takes a fraction of the memory.
 */
export type PackedGame = GameData;

export type Page = { "page": "report", "data": Collection } | { "page": "homework", "data": HomeworkData } | { "page": "live" };

export type PlanData = { peers: Phrase, priorities: Array<PriorityData>, note: Phrase | null, strength: PriorityData | null, habits: Array<HabitData>, comparison: Comparison | null, openings: Array<OpeningData>, trees: Array<TreeData>, book: BookData | null, clock: ClockData, };

export type PlayerData = { name: string | null, pooledNames: Phrase | null, kind: Kind, hasRanks: boolean, estimate: EstimateData, stated: Phrase | null, statedValue: number | null, bySpeed: Phrase | null, trend: Trend | null, plan: PlanData | null,
/**
 * The earliest first.
 */
games: Array<AppearanceData>, };

export type PositionData = { "kind": "chess", fen: string,
/**
 * As UCI names it.
 */
variant: string, isChess960: boolean,
/**
 * The two squares of the move that led here.
 */
last: Array<string>, } | { "kind": "go", width: number, height: number, stones: BySide<Array<string>>, turn: Side, komi: number, allowsSuicide: boolean, last: string | null,
/**
 * The point on which a ko may not be retaken yet.
 */
ko: string | null, };

export type Preset = "fast" | "default" | "deep";

export type PriorityData = { title: Phrase, text: Phrase, drill: Phrase, isShared: boolean, examples: Array<ExampleData>, games: Array<number>, };

export type Puzzle = {
/**
 * From its position. A browser keeps a student's progress under this.
 */
id: string, habit: string | null,
/**
 * What `--theme` would call it.
 */
theme: string, title: Phrase,
/**
 * The share of players of the level who would solve it, by which a set is ordered.
 */
ease: number, stars: number,
/**
 * Of the move in its game.
 */
index: number, side: Side, played: string,
/**
 * For one diagram, of the main position.
 */
question: Phrase, threat: Stage | null, main: Stage,
/**
 * What follows the move that was played.
 */
punishment: Array<string>,
/**
 * What is said of that move, and the same for a student who has yet to find the answer.
 */
verdict: Phrase, rebuke: Phrase, provenance: Phrase,
/**
 * A sentence that names the opponent, who may be a classmate.
 */
opponent: Phrase | null,
/**
 * For one that was missed in an earlier set: how often it has been solved since.
 */
streak: number | null, };

export type PuzzleResult = { title: Phrase, mark: Mark, };

export type Reason = "checkmate" | "stalemate" | "repetition" | "fiftyMoves" | "insufficientMaterial" | "variant" | "count" | "resignation";

/**
 * A sentence, and the line that it tells of.
 */
export type Remark = { text: Phrase,
/**
 * It starts in place of the move.
 */
instead?: Array<string>, after?: Array<string>, };

export type Reply = { "status": Status } | { "library": Shelf } | { "people": Collection } | { "homework": Array<SetResults> } | { "fetch": Imported } | { "upload": Imported } | { "install": null } | { "review": null } | { "reviewAll": null } | { "stopReviews": null } | { "remove": null } | { "addVariation": null } | { "removeVariation": null } | { "game": OpenGame } | { "judge": Judged } | { "look": Outlook } | { "opponent": string } | { "conclusion": Conclusion | null } | { "finish": string } | { "export": Download } | { "trouble": Trouble };

/**
 * Each is answered by the `Reply` of the same name. A game is named by its id in the library, or
 * is an empty board: `chess`, or such as `go-19` and, with a handicap, `go-19-4`.
 */
export type Request = { "status": { game: string | null, } } | { "library": Record<symbol, never> } | { "people": { player: string | null, } } | { "homework": Record<symbol, never> } | { "fetch": { account: string, } } | { "install": { kind: Package, } } | { "review": { game: string, isDeeper: boolean, } } | { "reviewAll": Record<symbol, never> } | { "stopReviews": Record<symbol, never> } | { "remove": { game: string, } } | { "addVariation": { game: string, variation: Variation, } } | { "removeVariation": { game: string, variation: Variation, } } | Inquiry;

export type ReviewState = { "state": "waiting" } | { "state": "running", fraction: number,
/**
 * By the number of moves played.
 */
firstLooks: { [key in number]: Standing }, } | { "state": "failed", trouble: Trouble, };

export type SetResults = { date: string, students: Array<StudentResults>, };

/**
 * One student's.
 */
export type Sheet = {
/**
 * What it is handed in under, if it can be.
 */
id: string | null, player: string,
/**
 * Earlier pages may have stored progress under these.
 */
aliases: Array<string>, date: string, puzzles: Array<Puzzle>, };

export type Shelf = { folder: string, games: Array<Listing>,
/**
 * What is wrong with files in the library, or on the command line.
 */
faults: Array<string>,
/**
 * The command line's people, or else those with the most games.
 */
players: Array<string>, hasRoster: boolean, hasHomework: boolean, missing: Array<MissingEngine>, };

export type Side = "black" | "white";

export type SideData = { name: string | null, stated: Phrase | null, isReviewed: boolean, accuracy: number | null, phases: Array<number | null>, gss: number | null, meanLoss: number | null, brilliant: number | null, inaccuracies: number | null, mistakes: number | null, blunders: number | null, costliest: Array<number>, lessons: Array<LessonData>, find: LessonData | null, estimate: EstimateData, errorsByPhase: Array<number>, };

/**
 * Who played, and when.
 */
export type Sitting = { name: string, side: Side, opponent: Opponent,
/**
 * YYYY-MM-DD and HH:MM:SS, by the player's clock.
 */
date: string, time: string, };

export type Stage = { start: PositionData,
/**
 * Without one, the whole board shows.
 */
window: Crop | null, question: Phrase,
/**
 * From the solver's move to the point of it.
 */
line: Array<string>,
/**
 * For the solver's first moves of the line, as long as there is one to find. The rest is shown.
 */
asks: Array<Ask>, };

/**
 * How the first side stands.
 */
export type Standing = { chance: number, lead: number, mate: number | null, };

export type Status = {
/**
 * It changes whenever the library is seen to change.
 */
version: number,
/**
 * The reviews that are under way or waiting.
 */
waiting: number,
/**
 * Of the game that was asked about.
 */
review: ReviewState | null, installation: Installation | null,
/**
 * How often an engine has failed and been started again.
 */
restarts: number,
/**
 * The questions that the engines are working on.
 */
questions: number, };

export type StudentResults = { player: string, handedIn: string | null, puzzles: Array<PuzzleResult>, };

export type TreeData = { side: Side, board: Phrase, games: number, moves: Array<BranchData>, };

/**
 * The later half of the games against the earlier.
 */
export type Trend = { change: number,
/**
 * The two intervals are apart.
 */
isClear: boolean, };

export type Trouble = { message: string,
/**
 * What would cure it.
 */
missing: Package | null, };

/**
 * The `moves` that follow the first `ply` of a game's own.
 */
export type Variation = { ply: number, moves: Array<string>, };

export type Verdict = {
/**
 * A good move that is not brilliant has none.
 */
judgement: Judgement | null, damage: number,
/**
 * It misses the same chance as an earlier error.
 */
isRepeat: boolean, remarks: Array<Remark>,
/**
 * The best line, and those that are as strong.
 */
better: Array<LineData>,
/**
 * Further first moves that would have been no error.
 */
good: Array<string>, reply: Array<string>, stones: Array<string>, };

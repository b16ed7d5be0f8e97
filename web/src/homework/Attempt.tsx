// One puzzle on the screen: any threat to find, then the move, each played out with the opponent's replies.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";

import { Board, isFlippedFor } from "../board/Board";
import type { Phrase } from "../language";
import { message, say, speakOf, t } from "../language";
import type { Guess, Puzzle, Stage } from "../payloads";
import { isSameMove, positionAfter, positionOf } from "../rules/position";
import { Banner, LineButtons, MoveField } from "../ui/moves";
import type { Grade } from "../words";
import { notation, other, sideName } from "../words";
import type { Event } from "./progress";

/** In milliseconds, between the moves that play themselves. */
const PACE = 800;

/** What is on the board: so many moves of a line, which plays on by itself up to `until`. */
interface Shown {
  line: string[];
  count: number;
  until: number;
}

interface Outcome {
  grade: Grade;
  words: Phrase;
}

interface StageProps {
  puzzle: Puzzle;
  stage: Stage;
  onEvent: (event: Event) => void;
  /** What leads on from a stage that is over. */
  children: ComponentChildren;
}

/** The game's own punishment, up to where it would give the answer away. */
function punishmentOf(puzzle: Puzzle): string[] {
  const end = puzzle.punishment.findIndex((name) => isSameMove(name, puzzle.main.line[0]));
  return end < 0 || puzzle.threat ? puzzle.punishment : puzzle.punishment.slice(0, end);
}

function StageScreen({ puzzle, stage, onEvent, children }: StageProps): JSX.Element {
  const start = useMemo(() => positionOf(stage.start), [stage]);
  /** How many moves of the stage's line stand before the one that is asked for. */
  const [asked, setAsked] = useState(0);
  const [shown, setShown] = useState<Shown>({ line: [], count: 0, until: 0 });
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    const timer = shown.count < shown.until ? setTimeout(setShown, PACE, { ...shown, count: shown.count + 1 }) : undefined;
    return () => clearTimeout(timer);
  }, [shown]);

  const before = stage.line.slice(0, asked);
  const opponent = sideName(other(start.turn));
  const named = (name = ""): Phrase => notation(start.kind, name);
  const isMain = stage === puzzle.main;
  const conclude = (grade: Grade, words: Phrase, moves: string[]): void => {
    setOutcome({ grade, words });
    setShown({ line: [...before, ...moves], count: asked + 1, until: asked + moves.length });
    if (grade === "wrong") onEvent("missed");
    if (grade === "best") onEvent("shown");
    if (grade === "right" && isMain) onEvent("solved");
  };
  const judge = (name: string, { grade, reply }: Guess): void => {
    if (grade === "equal") conclude("right", message("attempt-equal", { move: named(name) }), [name]);
    else if (grade === "safe") conclude("right", message("attempt-safe", { move: named(name) }), [name]);
    else if (grade === "fair") conclude("inaccuracy", message("attempt-fair", { move: named(name) }), [name]);
    else if (grade === "forestalled") conclude("wrong", message("attempt-forestalled", { opponent }), [name]);
    else conclude("wrong", reply.length ? message("attempt-punished", { opponent, move: named(name) }) : message("guess-worse", { move: named(name) }), [name, ...reply]);
  };
  const guess = (name: string): void => {
    onEvent("begun");
    if (isMain && !asked && isSameMove(name, puzzle.played)) return conclude("wrong", [message("attempt-no"), puzzle.rebuke], [name, ...punishmentOf(puzzle)]);
    if (!isSameMove(name, stage.line[asked])) {
      const known = Object.entries(stage.asks[asked / 2]?.guesses ?? {}).find(([own]) => isSameMove(name, own));
      return judge(name, known?.[1] ?? { grade: "wrong", reply: [] });
    }
    if (!stage.asks[asked / 2 + 1]) return conclude("right", message("attempt-right", { move: named(name) }), stage.line.slice(asked));
    setShown({ line: stage.line, count: asked + 1, until: asked + 2 });
    setAsked(asked + 2);
  };
  const tryAgain = (): void => {
    setOutcome(null);
    setShown({ line: before, count: asked, until: asked });
  };
  const buttons = (title: string, line: string[]): JSX.Element => (
    <LineButtons kind={start.kind} title={title} moves={line} shown={shown.line.join() === line.join() ? shown.count : 0} onShow={(count) => setShown({ line, count, until: count })} />
  );

  const isOver = outcome?.grade === "right" || outcome?.grade === "best";
  const isAsking = !outcome && shown.count === asked;
  const played = shown.line.slice(0, shown.count);
  const position = positionAfter(start, played);
  const isGamesMove = isMain && isSameMove(puzzle.played, played[0]);
  const grade = isGamesMove ? shown.count === 1 && "wrong" : outcome ? shown.count === asked + 1 && outcome.grade : !isAsking && "right";
  return (
    <div class="game-screen">
      <Board position={position} crop={stage.window} isFlipped={isFlippedFor(start, puzzle.side)} onMove={isAsking ? guess : undefined} marks={{ line: played, grade: grade || undefined }} />
      <section class="card quiz" aria-live="polite">
        {puzzle.threat && <p class="soft small">{t("attempt-part", { number: isMain ? 2 : 1 })}</p>}
        <h2>{say(stage.question)}</h2>
        {outcome && <Banner grade={outcome.grade}>{say(outcome.words)}</Banner>}
        {!outcome && asked > 0 && <Banner grade="right">{say(message("attempt-right", { move: named(before.at(-2)) }), isAsking && message("attempt-go-on", { opponent, move: named(before.at(-1)) }))}</Banner>}
        {isAsking && <>{!asked && <p>{t("attempt-play")}</p>}<MoveField position={position} onMove={guess} /></>}
        {outcome && !isOver && shown.line.length > asked + 1 && buttons(t("attempt-what-happens"), shown.line)}
        {isOver && buttons(t("attempt-answer-line"), stage.line)}
        {isOver && isMain && (
          <>
            {buttons(t("attempt-games-move"), [puzzle.played, ...puzzle.punishment])}
            <p>{say(puzzle.verdict)}</p>
            <p class="soft small">{say(puzzle.provenance, puzzle.opponent)}</p>
          </>
        )}
        <div class="buttons">
          {isOver && children}
          {outcome && !isOver && <button class="primary" onClick={tryAgain}>{t("try-again")}</button>}
          {!isOver && <button onClick={() => conclude("best", message("attempt-answer", { move: named(stage.line[asked]) }), stage.line.slice(asked))}>{t("show-answer")}</button>}
        </div>
      </section>
    </div>
  );
}

const focus = (button: HTMLButtonElement | null): void => button?.focus({ preventScroll: true });

interface Props {
  puzzle: Puzzle;
  onEvent: (event: Event) => void;
  onNext: () => void;
}

export function Attempt({ puzzle, onEvent, onNext }: Props): JSX.Element {
  speakOf(puzzle.main.start.kind);
  const [stage, setStage] = useState(puzzle.threat ?? puzzle.main);
  const isMain = stage === puzzle.main;
  return (
    <StageScreen key={String(isMain)} {...{ puzzle, stage, onEvent }}>
      <button class="primary" ref={focus} onClick={isMain ? onNext : () => setStage(puzzle.main)}>{isMain ? t("next") : t("attempt-defence")}</button>
    </StageScreen>
  );
}

// One puzzle on the screen: the question, and afterwards its answer and the game's move.

import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";

import { Board, isFlippedFor } from "../board/Board";
import type { PuzzleData } from "../payloads";
import { isSameMove, positionAfter, positionOf } from "../rules/position";
import { Banner, LineButtons, MoveField } from "../ui/moves";
import type { Grade } from "../words";
import { recordAttempt } from "./schedule";

interface Outcome {
  grade: Grade;
  words: string;
}

/** So many moves of a line are on the board. */
interface Shown {
  line: string[];
  count: number;
}

export function Attempt({ puzzle, onNext }: { puzzle: PuzzleData; onNext: () => void }): JSX.Element {
  const start = useMemo(() => positionOf(puzzle.start), [puzzle]);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const [shown, setShown] = useState<Shown>({ line: [], count: 0 });
  const isRecorded = useRef(false);
  const { answer, wrong } = puzzle;
  const others = puzzle.others.map((name) => [name]);

  /** Only the first guess counts towards the schedule. */
  const conclude = (own: Outcome, line: string[], count = 1): void => {
    if (!isRecorded.current) recordAttempt(puzzle, own.grade === "right");
    isRecorded.current = true;
    setOutcome(own);
    setShown({ line, count });
  };
  const guess = (name: string): void => {
    const right = [answer, ...others].find((line) => isSameMove(name, line[0]));
    if (right) conclude({ grade: "right", words: `Yes, ${name}!` }, right);
    else if (isSameMove(name, wrong[0])) conclude({ grade: "wrong", words: puzzle.rebuke }, wrong, wrong.length);
    else conclude({ grade: "wrong", words: `There is better than ${name}.` }, [name]);
  };
  const tryAgain = (): void => {
    setOutcome(null);
    setShown({ line: [], count: 0 });
  };
  const buttons = (title: string, line: string[]): JSX.Element => (
    <LineButtons title={title} moves={line} shown={shown.line[0] === line[0] ? shown.count : 0} onShow={(count) => setShown({ line, count })} />
  );
  const isOver = outcome !== null && outcome.grade !== "wrong";
  const played = shown.line.slice(0, shown.count);
  const isWrongLine = shown.line === wrong;
  return (
    <div class="game-screen">
      <Board position={positionAfter(start, played)} isFlipped={isFlippedFor(start, start.turn)} onMove={outcome ? undefined : guess}
        marks={{ line: played, grade: shown.count !== 1 ? undefined : isWrongLine ? "wrong" : outcome?.grade }} />
      <section class="card quiz" aria-live="polite">
        <h2>{puzzle.question}</h2>
        {outcome ? <Banner grade={outcome.grade}>{outcome.words}</Banner> : <><p>Play your move on the board.</p><MoveField position={start} onMove={guess} /></>}
        {isOver && <>{buttons("The answer", answer)}{others.map((line) => buttons("As good", line))}</>}
        {(isOver || isWrongLine) && buttons("Played, and its punishment", wrong)}
        {isOver && <><p>{puzzle.verdict}</p><p class="soft small">{puzzle.provenance}</p></>}
        <div class="buttons">
          {isOver && <button class="primary" ref={(own) => own?.focus({ preventScroll: true })} onClick={onNext}>Next</button>}
          {outcome && !isOver && <button class="primary" onClick={tryAgain}>Try again</button>}
          {!isOver && <button onClick={() => conclude({ grade: "best", words: `The answer is ${answer[0]}.` }, answer)}>Show the answer</button>}
        </div>
      </section>
    </div>
  );
}

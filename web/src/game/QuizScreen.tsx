// "Find the better move": one side's errors, one after another. The address never holds an answer.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { pause, useWork } from "../api";
import { Board, isFlippedFor } from "../board/Board";
import { message, say, speakOf, t } from "../language";
import type { GameData, Side } from "../payloads";
import { countIn, follow, link } from "../route";
import { positionAfter } from "../rules/position";
import { useServer } from "../status";
import { Card, Frame } from "../ui/Frame";
import { Banner, LineButtons, MoveField } from "../ui/moves";
import { TroubleNote } from "../ui/TroubleNote";
import { damageOf, notation, sideName } from "../words";
import { quizErrors } from "./errors";
import type { Ruling } from "./guesses";
import { enginesRuling, keepingSecret, savedRuling } from "./guesses";
import type { Viewer } from "./Sentence";
import { Sentence } from "./Sentence";
import type { Node } from "./tree";
import { Tree } from "./tree";

/** In milliseconds: a guess stands alone on the board before its reply comes. */
const WAIT_BEFORE_THE_REPLY = 700;
const MOST_SHOWN_MOVES = 6;

interface Props {
  id: string;
  game: GameData;
  side: Side;
  query: URLSearchParams;
  nav: ComponentChildren;
}

export function QuizScreen({ id, game, side, query, nav }: Props): JSX.Element {
  speakOf(game.kind);
  const tree = useMemo(() => new Tree(game), [id]);
  // A deeper review must not change the questions in mid-quiz.
  const [{ asked, fixed }] = useState({ asked: quizErrors(game, side), fixed: game });
  const [place, setPlace] = useState(Math.max(0, countIn(query, "question") - 1));
  const [found, setFound] = useState<Record<number, boolean>>({});
  const context = { side: query.get("side"), player: query.get("player") };
  useLayoutEffect(() => follow(link(["game", id], { quiz: side, question: place + 1, ...context })), [place]);

  const index = asked[place];
  const leave = <a class="button" href={link(["game", id], { at: index ?? asked.at(-1), ...context })}>{t("back-to-game")}</a>;
  const count = Object.values(found).filter(Boolean).length;
  return (
    <Frame title={t("quiz-for", { side: sideName(side) })} nav={nav} actions={index !== undefined && leave} isWide>
      {index === undefined ? (
        <Card name="quiz ending" title={asked.length ? t("quiz-over") : t("quiz-empty")}>
          {asked.length > 0 && <p class="big">{t("quiz-found", { count, total: asked.length })}</p>}
          <div class="buttons">
            {leave}
            {asked.length > 0 && <button onClick={() => (setFound({}), setPlace(0))}>{t("start-again")}</button>}
          </div>
        </Card>
      ) : (
        <Question key={index} {...{ id, tree, index }} game={fixed} isLast={place + 1 === asked.length} onNext={() => setPlace(place + 1)}
          onAnswer={(isRight) => setFound((earlier) => ({ [place]: isRight, ...earlier }))}>
          <p class="tally">
            <b>{t("number-of", { number: place + 1, total: asked.length })}</b>
            {asked.map((_, own) => <i class={`${own === place ? "now" : ""} ${own in found ? (found[own] ? "right" : "wrong") : ""}`} />)}
          </p>
        </Question>
      )}
    </Frame>
  );
}

interface QuestionProps {
  id: string;
  game: GameData;
  tree: Tree;
  index: number;
  isLast: boolean;
  onAnswer: (isRight: boolean) => void;
  onNext: () => void;
  children: ComponentChildren;
}

function Question({ id, game, tree, index, isLast, onAnswer, onNext, children }: QuestionProps): JSX.Element | null {
  const server = useServer();
  const [guess, setGuess] = useState<string | null>(null);
  const [ruling, setRuling] = useState<Ruling | null>(null);
  const [isRevealed, setRevealed] = useState(false);
  const [shown, setShown] = useState(1);
  /** From a sentence on the game's move, in place of the guess. */
  const [told, setTold] = useState<string[] | null>(null);
  const played = game.moves[index];
  const verdict = played?.verdict;
  const start = tree.at(index).position;

  const trouble = useWork(async (signal) => {
    if (!guess || !played || !verdict) return;
    const whole = savedRuling(game.kind, played, verdict, guess, server !== null) ?? (await enginesRuling(id, game.kind, { ply: index, moves: [guess] }, verdict.damage, signal));
    const own = keepingSecret(whole, verdict);
    setRuling(own);
    if (own.isRight !== null) onAnswer(own.isRight);
    // A right move stays on the board, and its reply is only marked.
    if (own.isRight) return;
    await pause(WAIT_BEFORE_THE_REPLY, signal);
    setShown((count) => Math.max(count, Math.min(2, own.line.length)));
  }, [guess, server?.installed]);
  if (!played || !verdict) return null;

  const tryMove = (name: string | null): void => {
    setGuess(name);
    setRuling(null);
    setShown(1);
  };
  const reveal = (): void => {
    tryMove(null);
    setRevealed(true);
    onAnswer(false);
  };
  const best = verdict.better[0]?.moves ?? [];
  const answer = isRevealed ? best : (ruling?.line ?? (guess ? [guess] : []));
  const line = told ?? answer;
  const subject = tree.at(index + 1);
  const fromStart = (from: Node, names: string[]): string[] => (from === subject ? [played.name, ...names] : names);
  const viewer: Viewer = {
    shownOf: (from, names) => (fromStart(from, names).join() === told?.join() ? shown - Number(from === subject) : 0),
    showLine(_, from, names, count) {
      setTold(fromStart(from, names));
      setShown(count + Number(from === subject));
    },
  };
  const isOver = isRevealed || ruling?.isRight === true;
  const grade = isRevealed ? "best" : ruling?.isRight ? "right" : ruling?.isRight === false ? "wrong" : undefined;
  const isAsking = !guess && !isOver;
  const marks = { grade: shown === 1 && !told ? grade : undefined, line: line.slice(0, shown), reply: isAsking ? played.name : isOver && shown === 1 && !told ? line[1] : undefined } as const;
  return (
    <div class="game-screen">
      <Board position={positionAfter(start, line.slice(0, shown))} isFlipped={isFlippedFor(start, played.side)} marks={marks}
        names={{ black: game.sides.black.name, white: game.sides.white.name }} onMove={isAsking ? tryMove : undefined} />
      <section class="card quiz" aria-live="polite">
        {children}
        <h2>{t("quiz-question", { side: sideName(played.side), move: subject.label })}</h2>
        {isAsking && <p>{say(verdict.damage >= 1 && message("quiz-lost", { damage: damageOf(game.kind, verdict.damage) }), message("quiz-play"))}</p>}
        {guess && !ruling && !trouble && <p class="soft">{t("checking", { move: notation(game.kind, guess) })}</p>}
        <TroubleNote trouble={trouble} />
        {isRevealed && <Banner grade="best">{t("quiz-answer", { move: notation(game.kind, best[0] ?? "") })}</Banner>}
        {ruling && (grade ? <Banner grade={grade}>{say(ruling.headline)}</Banner> : <p><b>{say(ruling.headline)}</b></p>)}
        {!isOver && <p>{say(ruling?.details)}</p>}
        {answer.length > 1 && (
          <LineButtons kind={game.kind} title={t("line-goes-on")} moves={answer.slice(0, MOST_SHOWN_MOVES)} shown={told ? 0 : shown} onShow={(count) => (setTold(null), setShown(count))} />
        )}
        {isOver && <><h3>{t("quiz-fault", { move: subject.text })}</h3><p>{verdict.remarks.map((remark) => <Sentence {...{ remark, subject, verdict, viewer }} />)}</p></>}
        {isAsking && <MoveField position={start} onMove={tryMove} />}
        <div class="buttons">
          {isOver && <button class="primary" ref={(own) => own?.focus({ preventScroll: true })} onClick={onNext}>{isLast ? t("finish") : t("next-position")}</button>}
          {guess && !isOver && <button class="primary" onClick={() => tryMove(null)}>{t("try-again")}</button>}
          {!isOver && <button onClick={reveal}>{t("show-answer")}</button>}
          {!isOver && <button onClick={onNext}>{t("skip")}</button>}
        </div>
      </section>
    </div>
  );
}

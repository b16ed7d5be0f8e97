// One game: the board, what is said of each move, and the review. In a report it has no engine.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { ask, troubleOf } from "../api";
import { Board, isFlippedFor } from "../board/Board";
import type { Marks } from "../board/marks";
import { forFile, message, say, speakOf, t } from "../language";
import type { GameData, OpenGame, Outlook, Side, Trouble } from "../payloads";
import { follow, link, sideIn, variationIn, variationQuery } from "../route";
import { useServer } from "../status";
import { Card, Frame } from "../ui/Frame";
import { MoveField } from "../ui/moves";
import { PRINT, WithPaper } from "../ui/Paper";
import { save } from "../ui/save";
import { TroubleNote } from "../ui/TroubleNote";
import type { Score } from "../words";
import { isError, labelled, resultTitle, sideName, sidesOf, withAside } from "../words";
import type { Wishes } from "./Candidates";
import { Candidates } from "./Candidates";
import { quizErrors, spoiledWin } from "./errors";
import { Graph } from "./Graph";
import { Handout } from "./Handout";
import { MoveList } from "./MoveList";
import { QuizScreen } from "./QuizScreen";
import { Figures, Lessons, ReviewProgress, nameOf } from "./Review";
import { Steps } from "./Steps";
import { useEngine } from "./useEngine";
import type { Exploration } from "./useExploration";
import { useExploration } from "./useExploration";
import { VerdictCard, gradeAt } from "./VerdictCard";

interface Props {
  id: string;
  game: GameData;
  student: Side | null;
  query: URLSearchParams;
  nav: ComponentChildren;
  live?: OpenGame & { onReview: () => void };
}

/** They hold from one game to the next. */
let lastWishes: Wishes = { candidates: true, territory: false };

export function GameScreen(props: Props): JSX.Element {
  speakOf(props.game.kind);
  const side = sideIn(props.query, "quiz");
  return side ? <QuizScreen {...props} side={side} /> : <Explorer {...props} />;
}

function marksOf(exploration: Exploration, outlook: Outlook | null, wishes: Wishes): Marks {
  const { node, moveOf } = exploration;
  const verdict = moveOf(node)?.verdict;
  const next = node.children.find((child) => child.isInGame);
  const nextVerdict = next && moveOf(next)?.verdict;
  const isGo = node.position.kind === "go";
  // The reasons' own marks are easier to see without the engine's.
  const showsCandidates = wishes.candidates && !(isGo && isError(verdict));
  return {
    grade: gradeAt(node, exploration),
    reply: verdict?.reply[0],
    best: !isGo && !verdict && isError(nextVerdict) ? nextVerdict.better[0]?.moves[0] : undefined,
    instead: verdict?.better.flatMap(({ moves }) => moves.slice(0, 1)),
    stones: moveOf(node.subject ?? node)?.verdict?.stones,
    line: node.variation.moves,
    candidates: showsCandidates ? outlook?.candidates : undefined,
    ownership: wishes.territory ? outlook?.ownership : undefined,
  };
}

function scoreOf({ node, moveOf }: Exploration, firstLooks: Record<number, Score | undefined>): Score {
  if (node.position.kind === "chess" && node.position.rules.isCheckmate()) return { chance: node.position.turn === "white" ? 0 : 100 };
  // Until the engine has spoken, the bar stays where it was.
  for (let own: typeof node | null = node; own; own = own.parent) {
    const known = [moveOf(own), own.standing, own.isInGame ? firstLooks[own.ply] : undefined].find((score) => score?.chance !== undefined);
    if (known) return own === node ? known : { chance: known.chance };
  }
  return {};
}

async function download(game: string, { tree }: Exploration): Promise<void> {
  const ends = tree.ends().map(({ variation }) => ({ variation, text: "" }));
  const errors = tree.nodes().flatMap((node) => {
    const verdict = node.source === "user" ? node.judged?.answer.move.verdict : undefined;
    const sentences = isError(verdict) ? [message("as-sentence", { text: message(`grade-${verdict.judgement}`) }), ...verdict.remarks.map(({ text }) => text)] : [];
    return sentences.length ? [{ variation: node.variation, text: forFile(sentences) }] : [];
  });
  const { name, text } = await ask("export", { game, lines: [...ends, ...errors] });
  save(name, text);
}

function Explorer({ id, game, student, query, nav, live }: Props): JSX.Element {
  const exploration = useExploration(id, game, variationIn(query), live);
  const { node, tree } = exploration;
  const review = useServer()?.status?.review ?? null;
  const [wishes, setWishes] = useState(lastWishes);
  const [isFlipped, setFlipped] = useState(isFlippedFor(node.position, student));
  const [saveTrouble, setSaveTrouble] = useState<Trouble | null>(null);
  const engine = useEngine(id, exploration, wishes.candidates || (wishes.territory && game.kind === "go"));
  const context = { side: query.get("side"), player: query.get("player") };
  useLayoutEffect(() => follow(link(["game", id], { ...variationQuery(node.variation), ...context })), [node]);

  const sides = sidesOf(game.kind);
  const firstLooks = review?.state === "running" ? review.firstLooks : {};
  const isReviewed = !live || live.effort !== null;
  const titled = (side: Side): string => (game.sides[side].stated ? withAside(nameOf(game, side), game.sides[side].stated) : nameOf(game, side));
  const pupils = sides.filter((side) => (student ?? side) === side || !quizErrors(game, student ?? side).length);
  const practice = pupils.flatMap((side) => {
    const whose = { side: sideName(side) };
    const spoiler = live ? spoiledWin(game, side) : null;
    return [
      quizErrors(game, side).length > 0 && <a class="button primary" href={link(["game", id], { quiz: side, ...context })}>{pupils.length > 1 ? t("quiz-for", whose) : t("quiz")}</a>,
      spoiler !== null && (
        <a class="button" href={link(["new", id], { at: spoiler, side })} title={t("was-winning", { ...whose, move: tree.at(spoiler + 1).label })}>
          {pupils.length > 1 ? t("play-out-for", whose) : t("play-out")}
        </a>
      ),
    ].filter(Boolean);
  });
  const actions = (
    <>
      {game.kind === "chess" && <button onClick={() => setFlipped(!isFlipped)}>{t("turn-board")}</button>}
      {live && <a class="button" href={link(["new", id], variationQuery(node.variation))}>{t("play-from-here")}</a>}
      {live && (
        <button onClick={() => void download(id, exploration).then(() => setSaveTrouble(null), (error: unknown) => setSaveTrouble(troubleOf(error)))}>
          {t("save-as", { format: game.kind === "go" ? "SGF" : "PGN" })}
        </button>
      )}
      {game.length > 0 && PRINT}
    </>
  );
  const hasNames = sides.some((side) => game.sides[side].name);
  const title = hasNames ? sides.map(titled).join(" – ") : game.length ? t("unnamed-game", { game: game.kind }) : t("empty-board", { game: game.kind });
  const subtitle = [game.result && resultTitle(game.result), game.date, game.opening].filter(Boolean).join(" · ");
  const onMove = (name: string): void => exploration.play([name]);
  const screen = (
    <Frame {...{ title, subtitle, nav, actions }} isWide>
      <div class={`game-screen ${game.length ? "with-review" : ""}`}>
        <Board position={node.position} names={{ black: titled("black"), white: titled("white") }} score={scoreOf(exploration, firstLooks)}
          marks={marksOf(exploration, engine.outlook, wishes)} {...{ isFlipped, onMove }}>
          <Steps exploration={exploration} />
        </Board>
        <div class="work-column">
          <TroubleNote trouble={saveTrouble ?? exploration.trouble} />
          <VerdictCard exploration={exploration} hasFailed={engine.trouble !== null} />
          {live && <Candidates position={node.position} {...{ engine, wishes }} onWish={(own) => setWishes((lastWishes = own))} onPlay={exploration.play} />}
          <MoveList exploration={exploration} />
          <MoveField position={node.position} onMove={onMove} />
        </div>
        {game.length > 0 && (
          <div class="review-column">
            {live && <ReviewProgress effort={live.effort} state={review} onReview={live.onReview} />}
            <Graph {...{ game, firstLooks, exploration }} />
            {practice.length > 0 && <div class="buttons practice">{practice}</div>}
            {isReviewed && <Lessons {...{ game, student, exploration }} />}
            {isReviewed && <Figures {...{ game, exploration }} />}
            <Card name="soft small method">{[isReviewed ? labelled(game.origin, game.method) : say(game.origin), ...game.warnings].map((text) => <p>{text}</p>)}</Card>
          </div>
        )}
      </div>
    </Frame>
  );
  return <WithPaper paper={() => <Handout {...{ game, tree, student }} />}>{screen}</WithPaper>;
}

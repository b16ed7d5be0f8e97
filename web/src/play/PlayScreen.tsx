// A game against the computer. In a teaching game a bad move is stopped, explained and offered back.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { ask, pause, useWork } from "../api";
import { Board, isFlippedFor } from "../board/Board";
import { withoutAnswer } from "../game/guesses";
import type { Node } from "../game/tree";
import { Tree } from "../game/tree";
import type { Phrase } from "../language";
import { message, say, speakOf, t } from "../language";
import type { Conclusion, GameData, Judged, Side, Variation } from "../payloads";
import { follow, link, variationIn, variationQuery } from "../route";
import { PASS } from "../rules/go";
import { positionAfter } from "../rules/position";
import { useServer } from "../status";
import { Card, Frame } from "../ui/Frame";
import { useKeys } from "../ui/hooks";
import { Banner, LineButtons, MoveField } from "../ui/moves";
import { TroubleNote } from "../ui/TroubleNote";
import { counted, damageOf, errorOf, gradeOf, notation, other, sideName } from "../words";
import type { Terms } from "./terms";
import { UNNAMED, noteUnfinished, opponentName, termsIn, termsQuery } from "./terms";

/** In milliseconds: a reply at once is hard to follow. */
const LEAST_THOUGHT = 350;
const MOST_SHOWN_MOVES = 5;

type Leaving = "resigned" | "stopped";

interface Ending {
  conclusion: Conclusion | null;
  /** Its id in the library, unless no move was played. */
  saved: string | null;
}

function resultText({ conclusion }: Ending, terms: Terms, leaving: Leaving | null): string {
  if (!conclusion) return leaving === "resigned" ? t("you-resigned") : t("game-stopped");
  const { outcome, reason, margin } = conclusion;
  if (outcome === "draw") return t("ending-draw", { how: message("ending", { reason }) });
  const how = reason === "count" ? counted("ending-margin", margin ?? 0) : message("ending", { reason });
  return outcome === terms.side ? t("you-win", { how }) : t("side-wins", { side: sideName(outcome), how });
}

function countText({ points, territory, komi }: Conclusion): string {
  const has = (side: Side): Phrase => message("count-of-side", { side: sideName(side), points: counted("go-points", points[side]), territory: territory[side].length });
  return say(has("black"), has("white"), komi !== 0 && message("count-komi", { komi }));
}

/** A short search may be wrong, so a move is stopped after it only for losing twice too much. */
async function objection(game: string, variation: Variation, damage: number, signal: AbortSignal): Promise<Judged | null> {
  let judged = await ask("judge", { game, variation, care: "check", damage }, signal);
  if (judged.isStopped && judged.damage < 2 * damage) judged = await ask("judge", { game, variation, care: "thorough", damage }, signal);
  return judged.isStopped ? judged : null;
}

export function PlayScreen({ id, game, query, nav }: { id: string; game: GameData; query: URLSearchParams; nav: ComponentChildren }): JSX.Element {
  speakOf(game.kind);
  const server = useServer();
  const { ply, moves: firstMoves } = variationIn(query);
  const base = useMemo(() => new Tree(game).at(ply), [id]);
  const [terms] = useState(() => termsIn(query, game.start, base.position.turn));
  const [moves, setMoves] = useState(() => base.extend(firstMoves, "user").map((node) => node.name));
  /** The user's move, while it is checked or stopped. */
  const [offered, setOffered] = useState<string | null>(null);
  const [stopped, setStopped] = useState<Judged | null>(null);
  /** How many moves of its punishment are on the board. */
  const [punished, setPunished] = useState(0);
  /** An earlier position that the user looks back at. */
  const [viewed, setViewed] = useState<Node | null>(null);
  const [leaving, setLeaving] = useState<Leaving | null>((["resigned", "stopped"] as const).find((own) => own === query.get("end")) ?? null);
  const [isResigning, setResigning] = useState(false);
  const [ending, setEnding] = useState<Ending | null>(null);
  const [round, setRound] = useState(0);
  const variation = { ply: base.ply, moves };
  useLayoutEffect(() => {
    const address = link(["play", id], { ...termsQuery(terms), ...variationQuery(variation), end: leaving });
    follow(address);
    if (ending || moves.length > terms.given) noteUnfinished(ending ? null : address);
  }, [moves, leaving, ending]);

  const nodes = base.extend(offered ? [...moves, offered] : moves, "user");
  const { position } = nodes.at(-1) ?? base;
  const settle = (next: string[]): void => {
    setOffered(null);
    setStopped(null);
    setPunished(0);
    setViewed(null);
    setMoves(next);
  };

  const finish = async (conclusion: Conclusion | null, signal: AbortSignal): Promise<void> => {
    const [date = "", time = ""] = terms.began.split("T");
    const sitting = { name: terms.name, side: terms.side, opponent: terms.opponent, date, time };
    const question = { game: id, variation, first: base.ply + terms.given, sitting, resigns: leaving === "resigned" };
    setEnding({ conclusion, saved: moves.length > terms.given ? await ask("finish", question, signal) : null });
  };
  const trouble = useWork(async (signal) => {
    if (leaving) return finish(null, signal);
    if (offered && terms.teach) {
      const found = await objection(id, { ply: base.ply, moves: [...moves, offered] }, terms.teach, signal);
      return found ? setStopped(found) : settle([...moves, offered]);
    }
    const mayBeOver = position.kind === "chess" || position.last === PASS;
    const conclusion = mayBeOver ? await ask("conclusion", { game: id, variation }, signal) : null;
    if (conclusion) return finish(conclusion, signal);
    if (position.turn === terms.side) return;
    const [reply] = await Promise.all([ask("opponent", { game: id, variation, opponent: terms.opponent }, signal), pause(LEAST_THOUGHT, signal)]);
    settle([...moves, reply]);
  }, [moves, offered, leaving, round, server?.installed]);

  const latest = nodes.at(-1) ?? base;
  const lookAt = (node: Node | null | undefined): void => setViewed(node === latest ? null : (node ?? viewed));
  const back = (): void => lookAt((viewed ?? latest).parent);
  const forward = (): void => lookAt(viewed && [...nodes, latest].find((node) => node.parent === viewed));
  const canGoBack = (viewed ?? latest) !== base;
  useKeys({ ArrowLeft: canGoBack ? back : undefined, ArrowRight: forward, End: () => setViewed(null) });

  const isUsersTurn = position.turn === terms.side && !offered && !leaving && !ending;
  const onMove = (move: string): void => (terms.teach ? setOffered(move) : settle([...moves, move]));
  const ownLast = nodes.slice(0, moves.length).findLastIndex((node, place) => place >= terms.given && node.parent?.position.turn === terms.side);
  const verdict = stopped?.move.verdict;
  const reply = verdict ? withoutAnswer(verdict.reply, verdict).slice(0, MOST_SHOWN_MOVES) : [];
  const opponent = opponentName(game.kind, terms.opponent);
  const name = terms.name === UNNAMED ? t("you") : terms.name;
  const names = { [terms.side]: name, [other(terms.side)]: opponent } as Record<Side, string>;
  const count = ending?.conclusion?.reason === "count" ? ending.conclusion : undefined;
  const marks = punished ? { line: reply.slice(0, punished) } : { grade: verdict && gradeOf(verdict), reply: reply[0], count };
  const subtitle = terms.teach && t("teaching-limit", { damage: damageOf(game.kind, terms.teach, 0) });
  return (
    <Frame title={t("against", { what: name, opponent })} {...{ subtitle, nav }} isWide>
      <div class="game-screen">
        <Board position={viewed?.position ?? positionAfter(position, reply.slice(0, punished))} names={names} marks={viewed ? {} : marks}
          isFlipped={isFlippedFor(position, terms.side)} isOver={ending !== null} onMove={isUsersTurn && !viewed ? onMove : undefined}>
          <div class="steps">
            <button disabled={!canGoBack} onClick={back}>{t("look-back")}</button>
            <button disabled={!viewed} onClick={forward}>{t("look-forward")}</button>
            <button class={viewed ? "primary" : ""} disabled={!viewed} onClick={() => setViewed(null)}>{t("back-to-game")}</button>
          </div>
        </Board>
        <div class="work-column">
          <section class="card quiz playing" aria-live="polite">
            {ending ? (
              <>
                <h2>{resultText(ending, terms, leaving)}</h2>
                {count && <p>{countText(count)}</p>}
                {ending.saved && <p>{t("game-saved")}</p>}
                <div class="buttons">
                  {ending.saved && <a class="button primary" href={link(["game", ending.saved])}>{t("see-review")}</a>}
                  <a class="button" href={link(["new", id], variationQuery({ ply: base.ply, moves: moves.slice(0, terms.given) }))}>{t("play-again")}</a>
                </div>
              </>
            ) : stopped && verdict && offered ? (
              <>
                <Banner grade={gradeOf(verdict)}>{say(message("wait"), errorOf(game.kind, offered, verdict))}</Banner>
                <p>{say(stopped.warning.slice(1))}</p>
                {reply.length > 0 && <LineButtons kind={game.kind} title={t("reply-line")} moves={reply} shown={punished} onShow={setPunished} />}
                <div class="buttons">
                  <button class="primary" onClick={() => settle(moves)}>{t("take-it-back")}</button>
                  <button onClick={() => settle([...moves, offered])}>{t("keep-move")}</button>
                </div>
              </>
            ) : (
              <>
                <h2>{trouble ? t("game-waiting") : isUsersTurn ? t("your-move") : offered ? t("checking", { move: notation(game.kind, offered) }) : t("opponent-thinking", { name: opponent })}</h2>
                {isUsersTurn && position.last === PASS && <p>{t("opponent-passed", { name: opponent })}</p>}
                <TroubleNote trouble={trouble} onRetry={() => setRound(round + 1)} />
                <MoveField position={position} onMove={(move) => isUsersTurn && onMove(move)} />
                <div class="buttons">
                  <button disabled={ownLast < 0 && !offered} onClick={() => settle(offered ? moves : moves.slice(0, ownLast))}>{t("take-back")}</button>
                  {isResigning && <button class="primary" onClick={() => setLeaving("resigned")}>{t("resign-yes")}</button>}
                  <button onClick={() => setResigning(!isResigning)}>{isResigning ? t("resign-no") : t("resign")}</button>
                  <button onClick={() => setLeaving("stopped")}>{t("stop-and-save")}</button>
                </div>
              </>
            )}
          </section>
          <Moves nodes={nodes.slice(terms.given)} shown={viewed ?? latest} onPick={lookAt} />
        </div>
      </div>
    </Frame>
  );
}

function Moves({ nodes, shown, onPick }: { nodes: Node[]; shown: Node; onPick: (node: Node) => void }): JSX.Element | null {
  if (!nodes.length) return null;
  const text = (node: Node, place: number): string => (place && node.position.kind === "chess" && node.position.turn === "white" ? node.text : node.label);
  const move = (node: Node, place: number): JSX.Element => <button class="move" aria-current={node === shown} onClick={() => onPick(node)}>{text(node, place)}</button>;
  return <Card name="played-moves">{nodes.map(move)}</Card>;
}

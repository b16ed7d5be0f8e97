// A game against the computer. In a teaching game a bad move is stopped, explained and offered back.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import { ask, pause, useWork } from "../api";
import { Board, isFlippedFor } from "../board/Board";
import { withoutAnswer } from "../game/guesses";
import type { Node } from "../game/tree";
import { Tree } from "../game/tree";
import type { Conclusion, GameData, Judged, Reason, Side, Variation } from "../payloads";
import { follow, link, variationIn, variationQuery } from "../route";
import { PASS } from "../rules/go";
import { positionAfter } from "../rules/position";
import { useServer } from "../status";
import { Card, Frame } from "../ui/Frame";
import { useKeys } from "../ui/hooks";
import { Banner, LineButtons, MoveField } from "../ui/moves";
import { TroubleNote } from "../ui/TroubleNote";
import { SIDE_NAMES, counted, damageText, errorText, gradeOf, other } from "../words";
import type { Terms } from "./terms";
import { noteUnfinished, opponentName, termsIn, termsQuery } from "./terms";

/** In milliseconds: a reply at once is hard to follow. */
const LEAST_THOUGHT = 350;
const MOST_SHOWN_MOVES = 5;

const REASONS: Record<Reason, string> = {
  checkmate: "by checkmate",
  stalemate: "by stalemate",
  repetition: "by repetition",
  fiftyMoves: "by the fifty-move rule",
  insufficientMaterial: "since nobody can mate",
  variant: "by this variant's rules",
  count: "on the count",
  resignation: "by resignation",
};

type Leaving = "resigned" | "stopped";

interface Ending {
  conclusion: Conclusion | null;
  /** Its id in the library, unless no move was played. */
  saved: string | null;
}

function resultText({ conclusion }: Ending, terms: Terms, leaving: Leaving | null): string {
  if (!conclusion) return leaving === "resigned" ? "You resigned." : "The game was stopped.";
  const { outcome, reason, margin } = conclusion;
  if (outcome === "draw") return `It is a draw, ${REASONS[reason]}.`;
  return `${outcome === terms.side ? "You win" : `${SIDE_NAMES[outcome]} wins`} ${reason === "count" ? `by ${margin} ${margin === 1 ? "point" : "points"}` : REASONS[reason]}.`;
}

function countText({ points, territory, komi }: Conclusion): string {
  const has = (side: Side): string => `${SIDE_NAMES[side]} has ${counted(points[side], "point")}, with ${territory[side].length} of territory`;
  return `${has("black")}. ${has("white")}${komi ? `, and gets ${komi} more as komi` : ""}.`;
}

/** A short search may be wrong, so a move is stopped after it only for losing twice too much. */
async function objection(game: string, variation: Variation, damage: number, signal: AbortSignal): Promise<Judged | null> {
  let judged = await ask("judge", { game, variation, care: "check", damage }, signal);
  if (judged.isStopped && judged.damage < 2 * damage) judged = await ask("judge", { game, variation, care: "thorough", damage }, signal);
  return judged.isStopped ? judged : null;
}

export function PlayScreen({ id, game, query, nav }: { id: string; game: GameData; query: URLSearchParams; nav: ComponentChildren }): JSX.Element {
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
  const onMove = (name: string): void => (terms.teach ? setOffered(name) : settle([...moves, name]));
  const ownLast = nodes.slice(0, moves.length).findLastIndex((node, place) => place >= terms.given && node.parent?.position.turn === terms.side);
  const verdict = stopped?.move.verdict;
  const reply = verdict ? withoutAnswer(verdict.reply, verdict).slice(0, MOST_SHOWN_MOVES) : [];
  const opponent = opponentName(game.kind, terms.opponent);
  const names = { [terms.side]: terms.name, [other(terms.side)]: opponent } as Record<Side, string>;
  const count = ending?.conclusion?.reason === "count" ? ending.conclusion : undefined;
  const marks = punished ? { line: reply.slice(0, punished) } : { grade: verdict && gradeOf(verdict), reply: reply[0], count };
  const subtitle = terms.teach && `A move that loses over ${damageText(game.kind, terms.teach).replace(".0", "")} is stopped`;
  return (
    <Frame title={`${terms.name} against ${opponent}`} {...{ subtitle, nav }} isWide>
      <div class="game-screen">
        <Board position={viewed?.position ?? positionAfter(position, reply.slice(0, punished))} names={names} marks={viewed ? {} : marks}
          isFlipped={isFlippedFor(position, terms.side)} isOver={ending !== null} onMove={isUsersTurn && !viewed ? onMove : undefined}>
          <div class="steps">
            <button disabled={!canGoBack} onClick={back}>Look back</button>
            <button disabled={!viewed} onClick={forward}>Look forward</button>
            <button class={viewed ? "primary" : ""} disabled={!viewed} onClick={() => setViewed(null)}>Back to the game</button>
          </div>
        </Board>
        <div class="work-column">
          <section class="card quiz playing" aria-live="polite">
            {ending ? (
              <>
                <h2>{resultText(ending, terms, leaving)}</h2>
                {count && <p>{countText(count)}</p>}
                {ending.saved && <p>The game is saved in your library.</p>}
                <div class="buttons">
                  {ending.saved && <a class="button primary" href={link(["game", ending.saved])}>See the review</a>}
                  <a class="button" href={link(["new", id], variationQuery({ ply: base.ply, moves: moves.slice(0, terms.given) }))}>Play again</a>
                </div>
              </>
            ) : stopped && verdict && offered ? (
              <>
                <Banner grade={gradeOf(verdict)}>Wait! {errorText(game.kind, offered, verdict)}</Banner>
                <p>{stopped.warning.slice(1).join(" ")}</p>
                {reply.length > 0 && <LineButtons title="The reply" moves={reply} shown={punished} onShow={setPunished} />}
                <div class="buttons">
                  <button class="primary" onClick={() => settle(moves)}>Take it back</button>
                  <button onClick={() => settle([...moves, offered])}>Keep my move</button>
                </div>
              </>
            ) : (
              <>
                <h2>{trouble ? "The game is waiting" : isUsersTurn ? "Your move" : offered ? `Checking ${offered}…` : `${opponent} is thinking…`}</h2>
                {isUsersTurn && position.last === PASS && <p>{opponent} has passed. Pass too, and the game is counted.</p>}
                <TroubleNote trouble={trouble} onRetry={() => setRound(round + 1)} />
                <MoveField position={position} onMove={(name) => isUsersTurn && onMove(name)} />
                <div class="buttons">
                  <button disabled={ownLast < 0 && !offered} onClick={() => settle(offered ? moves : moves.slice(0, ownLast))}>Take back</button>
                  {isResigning && <button class="primary" onClick={() => setLeaving("resigned")}>Yes, resign</button>}
                  <button onClick={() => setResigning(!isResigning)}>{isResigning ? "No, play on" : "Resign"}</button>
                  <button onClick={() => setLeaving("stopped")}>Stop and save</button>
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
  const text = (node: Node, place: number): string => (place && node.position.kind === "chess" && node.position.turn === "white" ? node.name : node.label);
  const move = (node: Node, place: number): JSX.Element => <button class="move" aria-current={node === shown} onClick={() => onPick(node)}>{text(node, place)}</button>;
  return <Card name="played-moves">{nodes.map(move)}</Card>;
}

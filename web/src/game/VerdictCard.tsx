// What there is to say of the move on the board.

import type { JSX } from "preact";

import type { Kind, Verdict } from "../payloads";
import { useServer } from "../status";
import { Badge, LineButtons } from "../ui/moves";
import type { Grade } from "../words";
import { GRADES, SIDE_NAMES, damageText, gradeOf, isError, scoreText, sidesOf } from "../words";
import { Sentence } from "./Sentence";
import type { Node } from "./tree";
import type { Exploration } from "./useExploration";

/** A smaller loss is within the noise of a search. */
const LEAST_DAMAGE = 0.5;
const MOST_SHOWN_MOVES = 6;

export function gradeAt(node: Node, { moveOf }: Exploration): Grade | undefined {
  const verdict = moveOf(node)?.verdict;
  return verdict ? gradeOf(verdict) : node.judged?.answer.isBest ? "best" : undefined;
}

function Lines({ subject, verdict, exploration }: { subject: Node; verdict: Verdict; exploration: Exploration }): JSX.Element {
  const buttons = (title: JSX.Element, start: Node | null, moves: string[] = []): JSX.Element | null => {
    if (!start || !moves.length) return null;
    const shown = exploration.shownOf(start, moves);
    const onShow = (count: number): void => exploration.showLine(subject, start, moves, count);
    return <LineButtons title={title} moves={moves.slice(0, Math.max(MOST_SHOWN_MOVES, shown))} shown={shown} onShow={onShow} />;
  };
  return (
    <div class="lines">
      {buttons(<><i class="better" />Better</>, subject.parent, verdict.better[0]?.moves)}
      {buttons(<><i class="reply" />The reply</>, subject, verdict.reply)}
    </div>
  );
}

/** For a move of the game that the review has not marked. */
function ordinaryWords(node: Node, { moveOf }: Exploration): string {
  const { kind, turn } = node.position;
  const chance = moveOf(node)?.chance;
  const next = node.children.find((child) => child.isInGame);
  const coming = next && moveOf(next)?.verdict;
  const chances = `${SIDE_NAMES[sidesOf(kind)[0]]}'s winning chances${kind === "go" ? " between amateurs" : ""} are ${chance}%.`;
  const warning = isError(coming) && !coming.isRepeat ? ` ${SIDE_NAMES[turn]} goes wrong with the next move.` : "";
  return chance === undefined ? "" : chances + warning;
}

/** For a move beside the game that has no mark. */
function plainWords(kind: Kind, node: Node, isLive: boolean, hasFailed: boolean): string {
  if (!isLive) return "This report has no verdict on your own moves. gsa open judges any move.";
  const answer = node.judged?.answer;
  if (!answer) return hasFailed ? "" : "The engine is judging this move…";
  if (answer.isBest) return "This is the engine's own choice.";
  return answer.damage < LEAST_DAMAGE ? "This is a sound move." : `This is a sound move. It loses only ${damageText(kind, answer.damage)}.`;
}

export function VerdictCard({ exploration, hasFailed }: { exploration: Exploration; hasFailed: boolean }): JSX.Element {
  const { node, moveOf } = exploration;
  const isLive = useServer() !== null;
  const subject = node.subject ?? node;
  const { kind } = node.position;
  const mover = subject.parent?.position.turn;
  const move = moveOf(subject);
  const verdict = move?.verdict;
  const grade = gradeAt(subject, exploration);
  const score = move && scoreText(kind, move);
  return (
    <section class={`card verdict ${grade ?? ""}`} aria-live="polite">
      <h2>
        {grade && <Badge grade={grade} />}
        {kind === "go" && mover && <i class={`colour ${mover}`} role="img" aria-label={SIDE_NAMES[mover]} />}
        <span>{subject.label || "The start"}</span>
        {grade && <span class={`grade ${grade}`}>{GRADES[grade].title}</span>}
        {score && <span class="score" title={`${SIDE_NAMES[sidesOf(kind)[0]]}'s winning chances: ${move.chance}%`}>{score}</span>}
      </h2>
      <div class="words">
        {!subject.parent && <p class="soft">Step through the game with the arrow keys, or play any move on the board to ask “what if?”.</p>}
        {verdict ? (
          <p>
            {isError(verdict) && verdict.damage >= 1 && `It loses ${damageText(kind, verdict.damage)}. `}
            {verdict.remarks.map((remark) => <Sentence {...{ remark, subject, verdict }} viewer={exploration} />)}
          </p>
        ) : (
          <p>{subject.isInGame ? ordinaryWords(subject, exploration) : plainWords(kind, subject, isLive, hasFailed)}</p>
        )}
        {node.judged?.isThorough === false && !node.subject && !hasFailed && <p class="soft small">This is a first impression. The engine is looking more closely…</p>}
        {verdict && <Lines {...{ subject, verdict, exploration }} />}
        {node.comment && <blockquote>{node.comment}</blockquote>}
      </div>
      {exploration.tree.game.length === 1 && !node.parent && node.children.length > 0 && (
        <div class="buttons"><button onClick={() => confirm("Delete all the moves on this board?") && exploration.removeVariation()}>Clear the board</button></div>
      )}
      {!node.isInGame && (
        <div class="buttons">
          <button onClick={exploration.backToGame}>{node.subject && !node.subject.isInGame ? `Back to ${node.subject.name}` : "Back to the game"}</button>
          {node.source === "user" && <button onClick={exploration.removeVariation}>Delete from this move</button>}
        </div>
      )}
    </section>
  );
}

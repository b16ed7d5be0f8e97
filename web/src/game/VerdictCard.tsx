// What there is to say of the move on the board.

import type { JSX } from "preact";

import { GAP, message, say, t } from "../language";
import type { Kind, Verdict } from "../payloads";
import { useServer } from "../status";
import { Badge, LineButtons } from "../ui/moves";
import type { Grade } from "../words";
import { damageOf, gradeOf, gradeTitle, isError, labelled, scoreText, sideName, sideTitle, sidesOf } from "../words";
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
    return <LineButtons kind={start.position.kind} title={title} moves={moves.slice(0, Math.max(MOST_SHOWN_MOVES, shown))} shown={shown} onShow={onShow} />;
  };
  return (
    <div class="lines">
      {buttons(<><i class="better" />{t("better-line")}</>, subject.parent, verdict.better[0]?.moves)}
      {buttons(<><i class="reply" />{t("reply-line")}</>, subject, verdict.reply)}
    </div>
  );
}

/** For a move of the game that the review has not marked. */
function ordinaryWords(node: Node, { moveOf }: Exploration): string {
  const { kind, turn } = node.position;
  const chance = moveOf(node)?.chance;
  const next = node.children.find((child) => child.isInGame);
  const coming = next && moveOf(next)?.verdict;
  if (chance === undefined) return "";
  const chances = message("chances-are", { game: kind, side: sideName(sidesOf(kind)[0]), percent: chance });
  return say(chances, isError(coming) && !coming.isRepeat && message("goes-wrong-next", { side: sideName(turn) }));
}

/** For a move beside the game that has no mark. */
function plainWords(kind: Kind, node: Node, isLive: boolean, hasFailed: boolean): string {
  if (!isLive) return t("no-verdict-in-report");
  const answer = node.judged?.answer;
  if (!answer) return hasFailed ? "" : t("judging");
  if (answer.isBest) return t("engines-choice");
  return answer.damage < LEAST_DAMAGE ? t("sound-move") : say(message("sound-move"), message("loses-only", { damage: damageOf(kind, answer.damage) }));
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
        {kind === "go" && mover && <i class={`colour ${mover}`} role="img" aria-label={sideTitle(mover)} />}
        <span>{subject.label || t("the-start")}</span>
        {grade && <span class={`grade ${grade}`}>{gradeTitle(grade)}</span>}
        {score && <span class="score" title={labelled(t("winning-chances-of", { side: sideName(sidesOf(kind)[0]) }), `${move.chance}%`)}>{score}</span>}
      </h2>
      <div class="words">
        {!subject.parent && <p class="soft">{t("board-hint")}</p>}
        {verdict ? (
          <p>
            {isError(verdict) && verdict.damage >= 1 && t("loses", { damage: damageOf(kind, verdict.damage) }) + GAP}
            {verdict.remarks.map((remark) => <Sentence {...{ remark, subject, verdict }} viewer={exploration} />)}
          </p>
        ) : (
          <p>{subject.isInGame ? ordinaryWords(subject, exploration) : plainWords(kind, subject, isLive, hasFailed)}</p>
        )}
        {node.judged?.isThorough === false && !node.subject && !hasFailed && <p class="soft small">{t("first-impression")}</p>}
        {verdict && <Lines {...{ subject, verdict, exploration }} />}
        {node.comment && <blockquote>{node.comment}</blockquote>}
      </div>
      {exploration.tree.game.length === 1 && !node.parent && node.children.length > 0 && (
        <div class="buttons"><button onClick={() => confirm(t("clear-board-question")) && exploration.removeVariation()}>{t("clear-board")}</button></div>
      )}
      {!node.isInGame && (
        <div class="buttons">
          <button onClick={exploration.backToGame}>{node.subject && !node.subject.isInGame ? t("back-to-move", { move: node.subject.text }) : t("back-to-game")}</button>
          {node.source === "user" && <button onClick={exploration.removeVariation}>{t("delete-from-move")}</button>}
        </div>
      )}
    </section>
  );
}

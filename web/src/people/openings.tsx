// A player's openings: their tree, their names, and where they leave the repertoire or the joseki.

import type { ComponentChildren, JSX } from "preact";

import { nameOf } from "../game/Review";
import { message, say, t } from "../language";
import type { BookData, BranchData, OpeningData, PlanData, Side, TreeData } from "../payloads";
import { Details } from "../ui/Details";
import { Card } from "../ui/Frame";
import { PlainTable } from "../ui/tables";
import { figure, labelled, moveText, sideName, sidesOf, signed } from "../words";
import type { Subject } from "./appearances";
import { ExampleBoards, ExampleList } from "./examples";

const MOST_OPENINGS = 6;
const MOST_PLACES = 3;
/** So many forks of the main line are open at first. */
const OPEN_FORKS = 3;

interface Props {
  plan: PlanData;
  subject: Subject;
}

const percent = (score: number | null): string => figure(score === null ? null : 100 * score, 0, "%");

function GameLink({ subject, place, ply }: { subject: Subject; place: number; ply?: number }): JSX.Element | null {
  const game = subject.games.find((own) => own.place === place)?.game;
  return game ? <><a href={subject.linkTo(place, ply)}>{sidesOf(game.kind).map((side) => nameOf(game, side)).join(" – ")}</a>{game.date && `, ${game.date}`}</> : null;
}

interface BranchProps {
  branch: BranchData;
  subject: Subject;
  /** Its name among all trees, the moves before it, and how many forks below it are open. */
  path: string;
  ply: number;
  openForks: number;
}

/** The moves that all of its games share stand in one row. */
function Branch({ branch, subject, path, ply, openForks }: BranchProps): JSX.Element {
  const run = [branch];
  for (let next = branch.moves[0]; next?.games === branch.games; next = next.moves[0]) run.push(next);
  const moves = run.map(({ label }, order) => (order ? label.replace(/^\d+\.\.\. /, "") : label).replace(" ", "\u00a0")).join(subject.player.kind === "go" ? ", " : " ");
  const row = (
    <span class="branch">
      <a href={subject.linkTo(branch.latest, ply + run.length)} title={t("see-in-latest")}>{moveText(subject.player.kind, moves)}</a>
      <span class="soft">{t("games", { count: branch.games })}</span>
      <b>{percent(branch.score)}</b>
    </span>
  );
  const next = run.at(-1)?.moves ?? [];
  if (!next.length) return <div class="leaf">{row}</div>;
  return (
    <Details name={`${path} ${moves}`} summary={row} isOpen={openForks > 0}>
      {next.map((own, order) => <Branch branch={own} subject={subject} path={`${path} ${moves}`} ply={ply + run.length} openForks={order ? 0 : openForks - 1} />)}
    </Details>
  );
}

function OpeningTree({ tree: { side, board, games, moves }, subject }: { tree: TreeData; subject: Subject }): JSX.Element {
  return (
    <div class="opening-tree">
      {subject.player.kind === "go" && <h3>{say(board)} <span class="soft">{t("games", { count: games })}</span></h3>}
      {moves.map((branch, order) => <Branch {...{ branch, subject }} path={`${subject.place} ${side} ${say(board)}`} ply={0} openForks={order ? 0 : OPEN_FORKS} />)}
    </div>
  );
}

function openingRow({ side, name, games, score, lead }: OpeningData, subject: Subject): ComponentChildren[] {
  const links = games.toReversed().map((place) => <li><GameLink {...{ subject, place }} /></li>);
  return [<Details name={`${subject.place} ${side} ${name}`} summary={name}><ul class="small">{links}</ul></Details>, games.length, percent(score), lead === null ? "–" : signed(lead, 1)];
}

function Names({ plan, subject, side }: Props & { side: Side }): JSX.Element {
  const titles = [t("by-name"), t("games-title"), t("score-title"), t("lead-at-ten")];
  const rows = plan.openings.filter((opening) => opening.side === side).map((opening) => openingRow(opening, subject));
  const rest = rows.splice(MOST_OPENINGS);
  return (
    <>
      {rows.length > 0 && <PlainTable {...{ titles, rows }} />}
      {rest.length > 0 && <Details name={`${subject.place} ${side}`} summary={t("other-openings", { count: rest.length })}><PlainTable titles={titles} rows={rest} /></Details>}
    </>
  );
}

export function Openings({ plan, subject, side }: Props & { side: Side }): JSX.Element | null {
  const trees = plan.trees.filter((tree) => tree.side === side);
  const repeated = plan.openings.filter((opening) => opening.side === side).flatMap((opening) => opening.repeated);
  const examples = repeated.sort((a, b) => b.length - a.length).slice(0, MOST_PLACES).flatMap(([latest, ...earlier]) => {
    return latest ? [{ ...latest, remark: [message("went-wrong-times", { count: earlier.length + 1 }), latest.remark] }] : [];
  });
  if (!trees.length && !examples.length) return null;
  return (
    <Card title={<>{t("plan-openings", { side: sideName(side), game: subject.player.kind })} <span class="soft small">{t("with-score")}</span></>}>
      {trees.map((tree) => <OpeningTree {...{ tree, subject }} />)}
      {subject.player.kind === "chess" && <Names {...{ plan, subject, side }} />}
      <ExampleList {...{ examples, subject }} />
    </Card>
  );
}

export function Book({ book, subject }: { book: BookData; subject: Subject }): JSX.Element {
  const examples = book.forgotten.slice(0, MOST_PLACES).flatMap(([latest, ...earlier]) => {
    return latest ? [{ ...latest, remark: [latest.remark, earlier.length ? message("happened-times", { count: earlier.length + 1 }) : ""] }] : [];
  });
  const games = book.games.filter(({ index }) => book.isRepertoire || index !== null);
  return (
    <Card title={book.isRepertoire ? t("plan-repertoire") : t("plan-joseki")}>
      <p>{say(book.text)}</p>
      <ExampleBoards {...{ examples, subject }} />
      {games.length > 0 && (
        <Details name={`${subject.place} book`} summary={t("plan-game-by-game")}>
          <ul class="small">{games.map(({ game, index, text }) => <li><GameLink subject={subject} place={game} ply={index === null ? undefined : index + 1} />{labelled("", text)}</li>)}</ul>
        </Details>
      )}
    </Card>
  );
}

// The moves that a plan points to, as links and as small boards.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";

import { ask, useWork } from "../api";
import { Diagram } from "../board/Diagram";
import { Tree } from "../game/tree";
import { say, t } from "../language";
import type { ExampleData, GameData } from "../payloads";
import { labelled } from "../words";
import type { Subject } from "./appearances";

interface Props {
  example: ExampleData;
  subject: Subject;
}

/** The library's pages about people have no moves, so the examples' games are asked for. */
const wholeGames = new Map<string, GameData>();

function useWholeGame(game: GameData | undefined): GameData | undefined {
  const [, setLoaded] = useState<GameData>();
  const id = game?.moves.length ? null : game?.id;
  useWork(async (signal) => {
    if (!id || wholeGames.has(id)) return;
    const { data } = await ask("game", { game: id }, signal);
    wholeGames.set(id, data);
    setLoaded(data);
  }, [id]);
  return id ? wholeGames.get(id) : game;
}

export const exampleName = ({ label, opponent }: ExampleData): string => (opponent ? t("against", { what: label, opponent }) : say(label));

const remarkOf = ({ remark }: ExampleData): string => say(remark) && labelled("", remark);

export function ExampleLink({ example, subject }: Props): JSX.Element {
  return <a href={subject.linkTo(example.game, example.index + 1)}>{exampleName(example)}</a>;
}

export function ExampleList({ examples, subject }: { examples: ExampleData[]; subject: Subject }): JSX.Element {
  return <ul class="small">{examples.map((example) => <li><ExampleLink {...{ example, subject }} />{remarkOf(example)}</li>)}</ul>;
}

/** "4:05", or "1:02:30". */
const clockText = (seconds: number): string => new Date(1000 * Math.round(seconds)).toISOString().slice(11, 19).replace(/^(00:)?0?/, "");

export function ExampleBoard({ example, subject }: Props): JSX.Element {
  const game = useWholeGame(subject.games.find(({ place }) => place === example.game)?.game);
  const diagram = useMemo(() => {
    const { name, verdict } = game?.moves[example.index] ?? {};
    const reply = example.isPunished ? (verdict?.remarks.find(({ after }) => after)?.after?.[0] ?? verdict?.reply[0]) : undefined;
    const marks = { played: name, reply, best: example.best, stones: verdict?.stones };
    return game && <Diagram position={new Tree(game).at(example.index).position} {...marks} crop="marks" />;
  }, [game, example]);
  return (
    <div class="small-board">
      {diagram}
      {example.clock !== null && <span class="clock" role="img" aria-label={t("time-left")}>{clockText(example.clock)}</span>}
    </div>
  );
}

export function ExampleBoards({ examples, subject }: { examples: ExampleData[]; subject: Subject }): JSX.Element {
  const figure = (example: ExampleData): JSX.Element => (
    <figure>
      <a href={subject.linkTo(example.game, example.index + 1)} tabIndex={-1}><ExampleBoard {...{ example, subject }} /></a>
      <figcaption class="small"><ExampleLink {...{ example, subject }} />{remarkOf(example)}</figcaption>
    </figure>
  );
  return <div class="examples">{examples.map(figure)}</div>;
}

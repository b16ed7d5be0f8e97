// Choosing the opponent, the colour and the teaching, for a new game or from a position.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Board, isFlippedFor } from "../board/Board";
import { Tree } from "../game/tree";
import type { GameData } from "../payloads";
import { link, sideIn, variationIn, variationQuery } from "../route";
import { Card, Frame } from "../ui/Frame";
import { KIND_NAMES, SIDE_NAMES, damageText, rankLabel, sidesOf } from "../words";
import { LEVELS, TEACHING_LIMITS, USUAL_LEVEL, hasLevels, now, opponentName } from "./terms";

const SIZES = [9, 13, 19];
const HANDICAPS = [0, 2, 3, 4, 5, 6, 7, 8, 9];

interface Field {
  name: string;
  value: string;
  onInput: (event: JSX.TargetedEvent<HTMLSelectElement | HTMLInputElement>) => void;
}

/** The last choices, by the kind of game and the field. */
const chosen = new Map<string, string>();

export function PlaySetup({ id, game, query, nav }: { id: string; game: GameData; query: URLSearchParams; nav: ComponentChildren }): JSX.Element {
  const node = useMemo(() => new Tree(game).add(variationIn(query), "user"), [id]);
  const { kind } = game;
  const [, size, handicap = "0"] = (node.parent ? null : /^go-(\d+)(?:-(\d))?$/.exec(id)) ?? [];
  const side = sideIn(query, "side") ?? (size ? "black" : node.position.turn);
  const isPlayingOut = query.has("side");

  const start = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    location.assign(link(["play", id], { ...variationQuery(node.variation), ...fields, given: node.sideline.length, began: now() }));
  };
  const remembered = (name: string, usual: string | number): Field => ({
    name,
    value: chosen.get(kind + name) ?? String(usual),
    onInput: (event) => chosen.set(kind + name, event.currentTarget.value),
  });
  const board = (size = "9", handicap = "0"): void => location.replace(link(["new", `go-${size}-${handicap}`]));
  return (
    <Frame title={isPlayingOut ? "Play it out" : node.parent ? "Play from this position" : `A new game of ${kind === "go" ? KIND_NAMES.go : kind}`} nav={nav} isWide>
      <div class="game-screen">
        <Board position={node.position} isFlipped={isFlippedFor(node.position, side)} marks={{}} />
        <Card name="setup">
          {isPlayingOut && <p>{SIDE_NAMES[side]} was winning here, and went wrong. Can you bring it home?</p>}
          <form onSubmit={start}>
            {size && (
              <>
                <label>Board
                  <select value={size} onChange={(event) => board(event.currentTarget.value, handicap)}>
                    {SIZES.map((own) => <option value={own}>{own}×{own}</option>)}
                  </select>
                </label>
                <label>Handicap
                  <select value={handicap} onChange={(event) => board(size, event.currentTarget.value)}>
                    {HANDICAPS.map((own) => <option value={own}>{own ? `${own} stones for Black` : "None"}</option>)}
                  </select>
                </label>
              </>
            )}
            <label>Opponent
              <select {...(hasLevels(game.start) ? remembered("opponent", USUAL_LEVEL[kind]) : { name: "opponent" })}>
                {hasLevels(game.start) && LEVELS[kind].map((level) => <option value={level}>{kind === "go" ? `Plays like a ${rankLabel(level)}` : `${opponentName(kind, { level })}, who plays like a person`}</option>)}
                <option value="engine">{opponentName(kind, "engine")}, which is very strong</option>
              </select>
            </label>
            <label>Your colour
              <select name="side">{sidesOf(kind).map((own) => <option value={own} selected={own === side}>{SIDE_NAMES[own]}</option>)}</select>
            </label>
            <label>Teaching
              <select {...remembered("teach", "")}>
                <option value="">Never stop me</option>
                {TEACHING_LIMITS[kind].map((limit) => <option value={limit}>Stop a move that loses over {damageText(kind, limit).replace(".0", "")}</option>)}
              </select>
            </label>
            <label>Your name <input {...remembered("name", "")} placeholder="You" maxLength={60} /></label>
            <button class="primary">Start the game</button>
          </form>
        </Card>
      </div>
    </Frame>
  );
}

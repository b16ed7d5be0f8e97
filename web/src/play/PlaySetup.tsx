// Choosing the opponent, the colour and the teaching, for a new game or from a position.

import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";

import { Board, isFlippedFor } from "../board/Board";
import { Tree } from "../game/tree";
import { speakOf, t } from "../language";
import type { GameData } from "../payloads";
import { link, sideIn, variationIn, variationQuery } from "../route";
import { Card, Frame } from "../ui/Frame";
import { damageOf, rankLabel, sideName, sideTitle, sidesOf } from "../words";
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
  speakOf(game.kind);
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
    <Frame title={isPlayingOut ? t("play-out") : node.parent ? t("play-from-position") : t("new-game", { game: kind })} nav={nav} isWide>
      <div class="game-screen">
        <Board position={node.position} isFlipped={isFlippedFor(node.position, side)} marks={{}} />
        <Card name="setup">
          {isPlayingOut && <p>{t("play-out-task", { side: sideName(side) })}</p>}
          <form onSubmit={start}>
            {size && (
              <>
                <label>{t("setup-board")}
                  <select value={size} onChange={(event) => board(event.currentTarget.value, handicap)}>
                    {SIZES.map((own) => <option value={own}>{own}×{own}</option>)}
                  </select>
                </label>
                <label>{t("setup-handicap")}
                  <select value={handicap} onChange={(event) => board(size, event.currentTarget.value)}>
                    {HANDICAPS.map((own) => <option value={own}>{own ? t("setup-stones", { count: own }) : t("setup-no-handicap")}</option>)}
                  </select>
                </label>
              </>
            )}
            <label>{t("opponent-title")}
              <select {...(hasLevels(game.start) ? remembered("opponent", USUAL_LEVEL[kind]) : { name: "opponent" })}>
                {hasLevels(game.start) && LEVELS[kind].map((level) => <option value={level}>{kind === "go" ? t("setup-rank", { level: rankLabel(level) }) : t("setup-maia", { name: opponentName(kind, { level }) })}</option>)}
                <option value="engine">{t("setup-engine", { name: opponentName(kind, "engine") })}</option>
              </select>
            </label>
            <label>{t("setup-colour")}
              <select name="side">{sidesOf(kind).map((own) => <option value={own} selected={own === side}>{sideTitle(own)}</option>)}</select>
            </label>
            <label>{t("setup-teaching")}
              <select {...remembered("teach", "")}>
                <option value="">{t("setup-never-stop")}</option>
                {TEACHING_LIMITS[kind].map((limit) => <option value={limit}>{t("setup-stop", { damage: damageOf(kind, limit, 0) })}</option>)}
              </select>
            </label>
            <label>{t("setup-name")} <input {...remembered("name", "")} placeholder={t("you")} maxLength={60} /></label>
            <button class="primary">{t("start-game")}</button>
          </form>
        </Card>
      </div>
    </Frame>
  );
}

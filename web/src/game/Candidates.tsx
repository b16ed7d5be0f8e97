// The engine's best moves in the position on the board.

import type { JSX } from "preact";

import { t } from "../language";
import type { Position } from "../rules/position";
import { TroubleNote } from "../ui/TroubleNote";
import { lossLabel, moveText, scoreText, sideName } from "../words";
import type { EngineView } from "./useEngine";

const SHOWN = 3;

export interface Wishes {
  candidates: boolean;
  territory: boolean;
}

interface Props {
  position: Position;
  engine: EngineView;
  wishes: Wishes;
  onWish: (wishes: Wishes) => void;
  onPlay: (names: string[]) => void;
}

export function Candidates({ position, engine, wishes, onWish, onPlay }: Props): JSX.Element {
  const toggle = (name: keyof Wishes, label: string): JSX.Element => (
    <label><input type="checkbox" checked={wishes[name]} onChange={() => onWish({ ...wishes, [name]: !wishes[name] })} /> {label}</label>
  );
  const candidates = engine.outlook?.candidates.slice(0, SHOWN);
  return (
    <section class="card candidates">
      <div class="toggles">
        {toggle("candidates", t("best-moves", { side: sideName(position.turn) }))}
        {position.kind === "go" && toggle("territory", t("territory"))}
        {engine.isThinking && (wishes.candidates || wishes.territory) && <span class="thinking" role="status" aria-label={t("engine-thinking")} />}
      </div>
      <TroubleNote trouble={engine.trouble} onRetry={engine.retry} />
      {wishes.candidates && !engine.trouble && (
        <div class="rows">
          {candidates?.length === 0 && <p class="soft">{t("no-move")}</p>}
          {candidates?.map(({ moves, standing, damage }, rank) => (
            <p class="line">
              <span class="score">{scoreText(position.kind, standing)}</span>
              {position.kind === "go" && <span class="soft loss" title={t("loss-against-best")}>{lossLabel(damage, rank)}</span>}
              {moves.map((name, order) => <button onClick={() => onPlay(moves.slice(0, order + 1))}>{moveText(position.kind, name)}</button>)}
            </p>
          ))}
        </div>
      )}
    </section>
  );
}

// The chess board, on Lichess's chessground.

import "@lichess-org/chessground/assets/chessground.base.css";
import "@lichess-org/chessground/assets/chessground.brown.css";
import "@lichess-org/chessground/assets/chessground.cburnett.css";

import { Chessground } from "@lichess-org/chessground";
import type { Api } from "@lichess-org/chessground/api";
import type { DrawShape } from "@lichess-org/chessground/draw";
import type { Role, SquareName } from "chessops/types";
import { ROLES } from "chessops/types";
import type { JSX } from "preact";
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { message, t } from "../language";
import type { Side } from "../payloads";
import type { ChessPosition } from "../rules/chess";
import { Badge } from "../ui/moves";
import type { BoardProps, Marks } from "./marks";

/** In percent of winning chances: a candidate that loses more gets no arrow. */
const MOST_DAMAGE = 5;

interface Promotion {
  choices: { name: string; promotion?: Role }[];
}

function arrows(position: ChessPosition, { reply, best, candidates = [] }: Marks): DrawShape[] {
  const good = candidates.filter(({ damage }) => damage <= MOST_DAMAGE);
  const wanted = [
    { name: reply, brush: "red" },
    { name: best, brush: "green" },
    ...good.map(({ moves }, rank) => ({ name: moves[0], brush: rank ? "paleGrey" : "paleBlue" })),
  ];
  const firsts = wanted.filter(({ name }, place) => wanted.findIndex((own) => own.name === name) === place);
  return firsts.flatMap(({ name, brush }) => {
    const [orig, dest] = position.squares(name ?? "");
    return orig ? [{ orig, dest, brush }] : [];
  });
}

function placeOf(square: SquareName, isFlipped: boolean): { left: string; top: string } {
  const [file, rank] = [square.charCodeAt(0) - "a".charCodeAt(0), Number(square[1]) - 1];
  return { left: `${12.5 * (isFlipped ? 7 - file : file)}%`, top: `${12.5 * (isFlipped ? rank : 7 - rank)}%` };
}

/** chessground's style sheet draws this element. */
function Piece({ side, role }: { side: Side; role: Role }): JSX.Element {
  return h("piece", { class: `${side} ${role}` });
}

export function ChessBoard({ position, isFlipped, marks, onMove }: BoardProps<ChessPosition>): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const ground = useRef<Api>();
  const [promotion, setPromotion] = useState<Promotion | null>(null);
  const [inHand, setInHand] = useState<Role | null>(null);
  const [attempts, setAttempts] = useState(0);
  const latest = useRef({ position, onMove, inHand });
  latest.current = { position, onMove, inHand };

  const finish = (name?: string | null): void => {
    setPromotion(null);
    setInHand(null);
    // The piece goes back unless the move is taken up.
    setAttempts((count) => count + 1);
    if (name) latest.current.onMove?.(name);
  };

  useLayoutEffect(() => {
    if (!element.current) return;
    const after = (from: string, to: string): void => {
      const choices = latest.current.position.between(from as SquareName, to as SquareName);
      if (choices.length > 1) setPromotion({ choices });
      else finish(choices[0]?.name);
    };
    const select = (square: string): void => {
      const { position, inHand } = latest.current;
      if (inHand) finish(position.drop(inHand, square as SquareName));
    };
    const api = Chessground(element.current, {
      movable: { free: false, events: { after } },
      premovable: { enabled: false },
      animation: { duration: 150 },
      events: { select },
      autoCastle: false,
    });
    ground.current = api;
    // What is above the board may grow, and chessground keeps its place on the screen.
    const forgetPlace = (): void => api.state.dom.bounds.clear();
    for (const name of ["mousedown", "touchstart"]) element.current.addEventListener(name, forgetPlace, { capture: true, passive: true });
    return () => api.destroy();
  }, []);

  useLayoutEffect(() => {
    setPromotion(null);
    ground.current?.cancelMove();
    ground.current?.set({
      fen: position.fen,
      orientation: isFlipped ? "black" : "white",
      turnColor: position.turn,
      check: position.rules.isCheck(),
      lastMove: position.last.length ? position.last : undefined,
      movable: { color: onMove ? position.turn : undefined, dests: position.destinations },
    });
  }, [position.fen, position.turn, position.last.join(), isFlipped, Boolean(onMove), attempts]);

  const shapes = arrows(position, marks);
  useLayoutEffect(() => ground.current?.setAutoShapes(shapes), [JSON.stringify(shapes)]);

  const landing = position.last.at(-1);
  const pocket = position.rules.pockets?.[position.turn];
  return (
    <div class="chess-board">
      <div class="squares">
        <div ref={element} />
        {marks.grade && landing && <div class="on-square" style={placeOf(landing, isFlipped)}><Badge grade={marks.grade} /></div>}
        {promotion && (
          <div class="promotion cg-wrap" role="group" aria-label={t("promote")} onClick={() => finish()}>
            {promotion.choices.map(({ name, promotion: role = "queen" }) => (
              <button title={t("role", { role })} aria-label={t("role", { role })} onClick={(event) => (event.stopPropagation(), finish(name))}>
                <Piece side={position.turn} role={role} />
              </button>
            ))}
          </div>
        )}
      </div>
      {pocket && (
        <div class="pocket cg-wrap">
          {ROLES.filter((role) => pocket[role] > 0).map((role) => (
            <button aria-label={t("drop", { piece: message("role", { role }) })} title={t("drop", { piece: message("role", { role }) })} disabled={!onMove} aria-pressed={inHand === role} onClick={() => setInHand(inHand === role ? null : role)}>
              <Piece side={position.turn} role={role} />{pocket[role]}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}

// What the engine says of the position on the board: quickly first, and then thoroughly.

import { useState } from "preact/hooks";

import { ask, pause, useWork } from "../api";
import type { Care, Outlook, Trouble } from "../payloads";
import { useServer } from "../status";
import type { Node } from "./tree";
import type { Exploration } from "./useExploration";

/** In milliseconds. Someone who steps through a game asks nothing yet. */
const WAIT_BEFORE_A_LOOK = 80;
const WAIT_BEFORE_MORE = 250;
/** So many other moves of the variations get a verdict while one position is on the board. */
const MOST_BESIDE = 30;

export interface EngineView {
  outlook: Outlook | null;
  isThinking: boolean;
  trouble: Trouble | null;
  retry: () => void;
}

const careOf = (isThorough: boolean): Care => (isThorough ? "thorough" : "glance");

const needsVerdict = (node: Node, isThorough: boolean): boolean =>
  !node.isInGame && !node.subject && (!node.judged || (isThorough && !node.judged.isThorough));

/** Verdicts go into the tree's nodes. */
export function useEngine(game: string, { tree, node, redraw }: Exploration, wantsOutlook: boolean): EngineView {
  const server = useServer();
  const [seen, setSeen] = useState<{ node: Node; outlook: Outlook; isThorough: boolean } | null>(null);
  const [round, setRound] = useState(0);

  const trouble = useWork(async (signal) => {
    if (!server) return;
    const judge = async (own: Node, isThorough: boolean): Promise<void> => {
      if (!needsVerdict(own, isThorough)) return;
      const answer = await ask("judge", { game, variation: own.variation, care: careOf(isThorough), damage: null }, signal);
      own.judged = { answer, isThorough };
      redraw();
    };
    const look = async (isThorough: boolean): Promise<void> => {
      if (!wantsOutlook && !node.subject) return;
      const outlook = await ask("look", { game, variation: node.variation, care: careOf(isThorough) }, signal);
      node.standing = outlook.candidates[0]?.standing;
      setSeen({ node, outlook, isThorough });
    };
    if (needsVerdict(node, false)) await judge(node, false);
    else await pause(WAIT_BEFORE_A_LOOK, signal);
    await look(false);
    await pause(WAIT_BEFORE_MORE, signal);
    await judge(node, true);
    const unjudged = [...node.sideline.toReversed(), ...tree.nodes()].filter((own) => needsVerdict(own, false));
    for (const own of unjudged.slice(0, MOST_BESIDE)) await judge(own, false);
    await look(true);
  }, [node, node.source, wantsOutlook, round, server?.installed]);

  const own = seen?.node === node && wantsOutlook ? seen : null;
  return { outlook: own?.outlook ?? null, isThinking: !own?.isThorough && !trouble, trouble, retry: () => setRound(round + 1) };
}

// What the server is doing, which the page asks for again and again.

import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";

import { ask, pause, troubleOf, useWork } from "./api";
import type { Status, Trouble } from "./payloads";

const WAIT_WHEN_BUSY = 200;
const WAIT_WHEN_IDLE = 1500;

export interface Server {
  status: Status | null;
  /** Why it does not answer. */
  trouble: Trouble | null;
  /** It changes when an installation has ended, after which a failed question is worth asking again. */
  installed: boolean;
  /** After a request that changes the status. */
  refresh: () => void;
}

export const ServerContext = createContext<Server | null>(null);

/** Null in a page that is a file. */
export const useServer = (): Server | null => useContext(ServerContext);

export function useStatus(game: string | null): Server {
  const [latest, setLatest] = useState<{ game: string | null; status: Status } | null>(null);
  const [round, setRound] = useState(0);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  useWork(async (signal) => {
    for (;;) {
      const status = await ask("status", { game }, signal).catch((error: unknown) => (signal.throwIfAborted(), setTrouble(troubleOf(error))));
      if (status) {
        setTrouble(null);
        setLatest((earlier) => (JSON.stringify(earlier) === JSON.stringify({ game, status }) ? earlier : { game, status }));
      }
      await pause(status?.waiting || status?.installation?.isRunning ? WAIT_WHEN_BUSY : WAIT_WHEN_IDLE, signal);
    }
  }, [game, round]);
  const status = latest?.game === game ? latest.status : null;
  const installation = latest?.status.installation;
  return { status, trouble, installed: installation?.isRunning === false, refresh: () => setRound((count) => count + 1) };
}

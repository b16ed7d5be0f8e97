// Asking `gsa open`. An aborted request ends its search there too.

import { useEffect, useState } from "preact/hooks";

import { t } from "./language";
import type { Imported, Reply, Request, Trouble } from "./payloads";

type Name = Request extends infer Each ? (Each extends unknown ? keyof Each : never) : never;
export type Question<N extends Name> = N extends Name ? Extract<Request, Record<N, unknown>>[N] : never;
export type Answer<N extends string> = Extract<Reply, Record<N, unknown>>[N];

class Refusal extends Error {
  constructor(readonly trouble: Trouble) {
    super(trouble.message);
  }
}

export function troubleOf(error: unknown): Trouble {
  return error instanceof Refusal ? error.trouble : { message: t("server-stopped", { name: "gsa" }), missing: null };
}

async function post<N extends string>(name: N, path: string, body: BodyInit, signal?: AbortSignal): Promise<Answer<N>> {
  const reply = (await (await fetch(path, { method: "POST", body, signal })).json()) as Reply;
  signal?.throwIfAborted();
  if ("trouble" in reply) throw new Refusal(reply.trouble);
  return (reply as unknown as Record<N, Answer<N>>)[name];
}

export function ask<N extends Name>(name: N, question: Question<N>, signal?: AbortSignal): Promise<Answer<N>> {
  return post(name, "api", JSON.stringify({ [name]: question }), signal);
}

export function upload(name: string, content: BodyInit): Promise<Imported> {
  return post("upload", `upload/${encodeURIComponent(name)}`, content);
}

export function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => setTimeout(() => (signal.aborted ? reject(new Error("aborted")) : resolve()), milliseconds));
}

/** Does `work` anew when any of `inputs` changes, and aborts what was under way. Returns why it failed. */
export function useWork(work: (signal: AbortSignal) => Promise<void>, inputs: unknown[]): Trouble | null {
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  useEffect(() => {
    const control = new AbortController();
    setTrouble(null);
    work(control.signal).catch((error: unknown) => {
      if (!control.signal.aborted) setTrouble(troubleOf(error));
    });
    return () => control.abort();
  }, inputs);
  return trouble;
}

/** The last answer stays until the next has come, which `refresh` asks for. */
export function useAnswer<N extends Name>(name: N, question: Question<N>, refresh?: unknown): [Answer<N> | null, Trouble | null] {
  const [answer, setAnswer] = useState<Answer<N> | null>(null);
  const trouble = useWork(async (signal) => setAnswer(await ask(name, question, signal)), [JSON.stringify(question), refresh]);
  return [answer, trouble];
}

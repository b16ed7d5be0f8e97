// What went wrong, with the offer to install an engine where that is the cure.

import type { JSX } from "preact";

import { ask } from "../api";
import type { Package, Trouble } from "../payloads";
import { useServer } from "../status";
import { capitalised } from "../words";

const WHAT_IS_INSTALLED: Record<Package, string> = { chess: "Stockfish and Maia", go: "the Go network", variants: "Fairy-Stockfish" };

export function TroubleNote({ trouble, onRetry }: { trouble: Trouble | null; onRetry?: () => void }): JSX.Element | null {
  if (!trouble) return null;
  return (
    <div class="trouble" role="alert">
      {trouble.missing ? (
        <>
          <p>This needs {WHAT_IS_INSTALLED[trouble.missing]}, which gsa can download into your data folder.</p>
          <Installer kind={trouble.missing} />
        </>
      ) : (
        <>
          <p>{capitalised(trouble.message)}</p>
          {onRetry && <button onClick={onRetry}>Try again</button>}
        </>
      )}
    </div>
  );
}

export function Installer({ kind }: { kind: Package }): JSX.Element {
  const server = useServer();
  const latest = server?.status?.installation;
  const own = latest?.kind === kind ? latest : null;
  const install = (): void => void ask("install", { kind }).then(server?.refresh, server?.refresh);
  return (
    <div class="installer">
      {own?.isRunning ? (
        <label>Installing {WHAT_IS_INSTALLED[kind]}… <progress /></label>
      ) : (
        <button class="primary" disabled={latest?.isRunning} onClick={install}>Install {WHAT_IS_INSTALLED[kind]}</button>
      )}
      {own?.hasFailed && <p><b>The installation failed.</b></p>}
      {own?.lines.map((line) => <p class="soft small">{line}</p>)}
    </div>
  );
}

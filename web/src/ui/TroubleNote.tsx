// What went wrong, with the offer to install an engine where that is the cure.

import type { JSX } from "preact";

import { ask } from "../api";
import type { Phrase } from "../language";
import { message, t } from "../language";
import type { Package, Trouble } from "../payloads";
import { useServer } from "../status";
import { capitalised } from "../words";

const packageName = (kind: Package): Phrase => message("package", { kind });

export function TroubleNote({ trouble, onRetry }: { trouble: Trouble | null; onRetry?: () => void }): JSX.Element | null {
  if (!trouble) return null;
  return (
    <div class="trouble" role="alert">
      {trouble.missing ? (
        <>
          <p>{t("install-needed", { what: packageName(trouble.missing) })}</p>
          <Installer kind={trouble.missing} />
        </>
      ) : (
        <>
          <p>{capitalised(trouble.message)}</p>
          {onRetry && <button onClick={onRetry}>{t("try-again")}</button>}
        </>
      )}
    </div>
  );
}

export function Installer({ kind, what = packageName(kind) }: { kind: Package; what?: Phrase }): JSX.Element {
  const server = useServer();
  const latest = server?.status?.installation;
  const own = latest?.kind === kind ? latest : null;
  const install = (): void => void ask("install", { kind }).then(server?.refresh, server?.refresh);
  return (
    <div class="installer">
      {own?.isRunning ? (
        <label>{t("installing", { what })} <progress /></label>
      ) : (
        <button class="primary" disabled={latest?.isRunning} onClick={install}>{t("install", { what })}</button>
      )}
      {own?.hasFailed && <p><b>{t("install-failed")}</b></p>}
      {own?.lines.map((line) => <p class="soft small">{line}</p>)}
    </div>
  );
}

import { t } from "@lingui/core/macro";
import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { localAddress } from "../browser/app-routes.ts";
import { setTitle } from "../browser/page.ts";
import { identity } from "../store/identity.ts";
import { reachable } from "../sync/loop.ts";
import { signOut } from "../sync/sign-out.ts";

function whatNeedsConnection(path: string): string {
  const pages = {
    "/records": t`The records page needs a connection.`,
    "/privacy": t`The privacy page needs a connection.`,
    "/archive": t`The daily’s archive needs a connection.`,
    "/players/": t`A player’s profile needs a connection.`,
    "/accounts/login/": t`Signing in needs a connection.`,
    "/accounts/signup/": t`Signing up needs a connection.`,
    "/accounts/": t`Your account needs a connection.`,
  };
  const page = Object.entries(pages).find(([start]) => path.startsWith(start));
  return page?.[1] ?? t`This page needs a connection.`;
}

async function signOutAndLeave({ currentTarget }: Event): Promise<void> {
  const { dataset } = currentTarget as HTMLElement;
  // Without this mark the page would be left before the account's games have been removed.
  dataset.signingOut = "";
  await signOut();
  location.replace(localAddress("/"));
}

/** The service worker shows this in place of a page that only the server can draw. */
export function OfflineScreen({ path }: { path: string }) {
  const wasAway = useRef(false);
  useSignalEffect(() => {
    if (reachable.value && wasAway.current) location.reload();
    wasAway.current = !reachable.value;
  });
  setTitle(t`No connection`);

  const canSignOut = path.startsWith("/accounts/") && identity.value.name !== null;
  return (
    <div class="page narrow">
      <h1>{t`No connection`}</h1>
      <p class="lede">
        {whatNeedsConnection(path)} {t`The server cannot be reached just now.`}
      </p>
      <p>{t`You can still play offline. This page will open by itself when the server is back.`}</p>
      <p class="actions">
        <a class="button primary" href="/">
          {t`Back to the table`}
        </a>
        <button type="button" onClick={() => location.reload()}>
          {t`Try again`}
        </button>
        {canSignOut && (
          <button type="button" onClick={signOutAndLeave}>
            {t`Sign out`}
          </button>
        )}
      </p>
    </div>
  );
}

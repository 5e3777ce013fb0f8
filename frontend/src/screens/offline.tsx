import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { setTitle } from "../browser/page.ts";
import { identity } from "../store/identity.ts";
import { reachable } from "../sync/loop.ts";
import { signOut } from "../sync/sign-out.ts";

const PAGES: [start: string, name: string][] = [
  ["/records", "The records page"],
  ["/privacy", "The privacy page"],
  ["/archive", "The daily’s archive"],
  ["/players/", "A player’s profile"],
  ["/accounts/login/", "Signing in"],
  ["/accounts/signup/", "Signing up"],
  ["/accounts/", "Your account"],
];

/** The service worker shows this in place of a page that only the server can draw. */
export function OfflineScreen({ path }: { path: string }) {
  const wasAway = useRef(false);
  useSignalEffect(() => {
    if (reachable.value && wasAway.current) location.reload();
    wasAway.current = !reachable.value;
  });
  setTitle("No connection");
  const name = PAGES.find(([start]) => path.startsWith(start))?.[1] ?? "This page";
  const canSignOut = path.startsWith("/accounts/") && identity.value.name !== null;
  return (
    <div class="page narrow">
      <h1>No connection</h1>
      <p class="lede">{name} needs a connection, and the server cannot be reached just now.</p>
      <p>You can still play offline. This page will open by itself when the server is back.</p>
      <p class="actions">
        <a class="button primary" href="/">
          Back to the table
        </a>
        <button type="button" onClick={() => location.reload()}>
          Try again
        </button>
        {canSignOut && (
          <button type="button" onClick={() => signOut()}>
            Sign out
          </button>
        )}
      </p>
    </div>
  );
}

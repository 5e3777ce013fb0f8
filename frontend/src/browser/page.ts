// What every page needs, whether Django or Preact draws it.

import { t } from "@lingui/core/macro";
import { effect } from "@preact/signals";
import { identity } from "../store/identity.ts";
import { visible } from "../store/page-visibility.ts";
import { settings } from "../store/settings.ts";
import { currentPath, localAddress } from "./app-routes.ts";

/** The pages that belong to each of the header's five places. */
const PLACES = [
  /^\/($|play\/)/,
  /^\/(daily|archive|months)/,
  /^\/(learn|lessons|journey|puzzle|rules|games$)/,
  /^\/races/,
  /^\/(accounts|stats|records|ratings|circles)/,
];

export function setUpPage(): void {
  // first-paint.ts listens, and applies them to the page.
  settings.subscribe((detail) => dispatchEvent(new CustomEvent("irmgard:settings", { detail })));
  effect(() => {
    const link = document.getElementById("account") as HTMLAnchorElement;
    link.textContent = identity.value.name ?? t`Sign in`;
    link.dir = "auto";
    link.href = identity.value.name ? "/accounts/" : accountPath("login");
  });
  const place = PLACES.findIndex((pattern) => pattern.test(currentPath()));
  document.querySelectorAll(".site nav > *")[place]?.setAttribute("aria-current", "true");
}

/** The home page resumes the game last played. A deal's address would deal an assisted one afresh. */
const wayBack = (): string => currentPath().replace(/^\/play\/.*/, "/");

/** Signing in or up, and then coming back here. */
export function accountPath(action: "login" | "signup", next = wayBack()): string {
  return `/accounts/${action}/${next.startsWith("/accounts/") ? location.search : `?next=${next}`}`;
}

/** Clears the page of a player who has left, and loads it afresh once somebody is looking. */
export function leavePage(): void {
  document.querySelector("main")?.replaceChildren();
  document.title = "Irmgard";
  const isPersonal = /^\/($|play\/|games\/.|review\/|accounts\/)/.test(currentPath());
  visible.subscribe((isVisible) => {
    if (isVisible) isPersonal ? location.replace(localAddress("/")) : location.reload();
  });
}

/** A page that the server drew can come back from the back-forward cache for a different player. */
export function reloadIfRestoredForAnother(): void {
  let name: string | null;
  addEventListener("pagehide", () => {
    name = identity.value.name;
  });
  addEventListener("pageshow", ({ persisted }) => {
    // After a sign-out, leavePage has emptied it already.
    if (persisted && identity.value.name !== name && document.querySelector("main *")) {
      document.querySelector("main")?.replaceChildren();
      location.reload();
    }
  });
}

/** A page that search engines list keeps the fuller title that the server gave it. */
export function setTitle(title: string): void {
  if (document.querySelector("link[rel=canonical]")) return;
  document.title = `${title} · Irmgard`;
}

/** When the table moves on to a deal's own address, it is no longer the home page. */
export function removeHomeText(): void {
  const parts = document.querySelectorAll('#about, [href="#about"], link[rel=canonical]');
  for (const part of parts) part.remove();
}

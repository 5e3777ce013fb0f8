// What every page needs, whether Django or Preact draws it.

import { effect } from "@preact/signals";
import { identity } from "./store/identity.ts";
import { settings } from "./store/settings.ts";

export function dressPage(): void {
  effect(() => {
    const { theme, felt, back, fourColour, leftHanded } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, felt, back, fourColour, leftHanded });
  });
  effect(() => {
    const link = document.getElementById("account") as HTMLAnchorElement;
    link.textContent = identity.value.name ?? "Sign in";
    link.href = identity.value.name ? "/accounts/" : accountPath("login");
  });
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".site nav a")) {
    if (link.pathname.split("/")[1] === location.pathname.split("/")[1] && !isAtTable()) {
      link.ariaCurrent = "page";
    }
  }
}

const isAtTable = (): boolean => location.pathname.startsWith("/games/");

/** Signing in or up, and then coming back here. */
export function accountPath(action: "login" | "signup", next = location.pathname): string {
  return `/accounts/${action}/${next.startsWith("/accounts/") ? location.search : `?next=${next}`}`;
}

export function setTitle(title: string): void {
  document.title = `${title} · Irmgard`;
}

import { signal } from "@preact/signals";
import { settings } from "../../store/settings.ts";
import type { Deck } from "../../table/layout.ts";
import type { TableOptions } from "../../table/table.ts";

const largeDeck = signal<Deck | undefined>(undefined);

/** Downloads the large deck if it is chosen. If that fails, the usual deck is drawn. */
export async function loadChosenDeck(): Promise<void> {
  if (!settings.peek().largeCards) return;
  const loaded = await import("../../table/large-deck.ts").catch(() => undefined);
  largeDeck.value = loaded?.largeDeck;
}

settings.subscribe(loadChosenDeck);

/** How the player wants every table drawn. */
export function tableOptions(): TableOptions {
  const { leftHanded, largeCards } = settings.value;
  return { leftHanded, deck: largeCards ? largeDeck.value : undefined };
}

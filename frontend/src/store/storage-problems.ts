// What is wrong with this browser's storage. Play goes on whatever it is.

import { signal } from "@preact/signals";

/** IndexedDB is denied, full or stuck, so games are only in this page's memory. */
export const gamesUnsaved = signal(false);

/** Local storage is denied or full. */
export const settingsUnsaved = signal(false);

/** Something stored could not be read, and the page has done without it. */
export const foundDamage = signal(false);

// Local storage that never throws. Even naming `localStorage` throws where site data is blocked.

import { foundDamage, settingsUnsaved } from "./storage-problems.ts";

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    settingsUnsaved.value = true;
    return undefined;
  }
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** An item that is not a JSON object, or that `isValid` rejects, is removed as damaged. */
export function readItem(
  name: string,
  isValid: (item: Record<string, unknown>) => boolean = () => true,
): Record<string, unknown> | undefined {
  const text = attempt(() => localStorage.getItem(name));
  if (text === null || text === undefined) return undefined;
  try {
    const item: unknown = JSON.parse(text);
    if (isRecord(item) && isValid(item)) return item;
  } catch {
    // It is damaged, as below.
  }
  foundDamage.value = true;
  removeItem(name);
  return undefined;
}

/** Returns whether it was stored. Its text is padded with spaces to `length`. */
export const writeItem = (name: string, item: object, length = 0): boolean =>
  attempt(() => {
    localStorage.setItem(name, JSON.stringify(item).padEnd(length));
    return true;
  }) ?? false;

export const removeItem = (name: string): void => attempt(() => localStorage.removeItem(name));

export const itemNames = (): string[] => attempt(() => Object.keys(localStorage)) ?? [];

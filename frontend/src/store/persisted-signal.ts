import { type Signal, signal } from "@preact/signals";
import { readItem, writeItem } from "./local-storage.ts";
import { onVisible } from "./page-visibility.ts";
import { tabChannel } from "./tab-channel.ts";

/** Full storage refuses only a write that grows, so an item keeps room for its later values. */
const RESERVED_LENGTH = 200;

/**
 * A signal that outlives the page and is shared by all tabs. A field that is missing or of the
 * wrong type gets its default. A field whose default is null holds a string.
 */
export function persistedSignal<T extends object>(
  name: string,
  defaults: T,
  isValid?: (item: Record<string, unknown>) => boolean,
): Signal<T> {
  const key = `irmgard.${name}`;
  const read = (): T => {
    const item = { ...readItem(key, isValid) };
    for (const [field, fallback] of Object.entries(defaults)) {
      const fits = typeof item[field] === typeof (fallback ?? "");
      if (!fits) item[field] = fallback;
    }
    return item as T;
  };
  const value = signal(read());
  // Older versions kept no room. Writing the same text again changes nothing.
  if (readItem(key)) writeItem(key, value.peek(), RESERVED_LENGTH);
  /** As last read or written. A value that could not be written must not be replaced by it. */
  let stored = JSON.stringify(value.peek());
  /** As other tabs last had it. Where storage is denied or full, they are told directly. */
  let shared = stored;
  const takeIn = (current: T) => {
    shared = JSON.stringify(current);
    value.value = current;
  };
  const tellOtherTabs = tabChannel(key, takeIn);
  value.subscribe((current) => {
    const text = JSON.stringify(current);
    const isWritten = text !== stored && writeItem(key, current, RESERVED_LENGTH);
    if (isWritten) stored = text;
    else if (text !== shared) tellOtherTabs(current);
    shared = text;
  });
  const reread = () => {
    const current = read();
    if (JSON.stringify(current) === stored) return;
    stored = JSON.stringify(current);
    takeIn(current);
  };
  addEventListener("storage", (event) => event.key === key && reread());
  // A frozen page gets no storage events.
  onVisible(reread);
  return value;
}

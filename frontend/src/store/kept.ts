import { type Signal, signal } from "@preact/signals";
import { onVisible } from "./page-state.ts";

/** A signal that outlives the page and is shared by all tabs. New fields get their defaults. */
export function kept<T extends object>(name: string, defaults: T): Signal<T> {
  const key = `irmgard.${name}`;
  const read = (): T => ({ ...defaults, ...JSON.parse(localStorage.getItem(key) ?? "{}") });
  const value = signal(read());
  value.subscribe((current) => {
    const text = JSON.stringify(current);
    if (text !== JSON.stringify(read())) localStorage.setItem(key, text);
  });
  addEventListener("storage", (event) => {
    if (event.key === key) value.value = read();
  });
  onVisible(() => {
    if (JSON.stringify(read()) !== JSON.stringify(value.peek())) value.value = read();
  });
  return value;
}

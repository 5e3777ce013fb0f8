import { settings } from "../../store/settings.ts";
import type { Table } from "../../table/table.ts";
import { keyOf } from "./key-names.ts";
import type { Sitting } from "./play-controller.ts";

export { KEYS } from "./key-help.ts";

export function listenToKeys(sitting: Sitting, table: Table, signal: AbortSignal): void {
  const { hand, session } = sitting;
  const { buttons, columns } = table.furniture;
  const focused = () => buttons.indexOf(document.activeElement as HTMLElement);

  const focusedColumn = () => (columns[focused()] ? focused() : undefined);

  const step = (by: number) =>
    buttons.at(focused() < 0 ? 0 : (focused() + by) % buttons.length)?.focus();

  const navigation: Record<string, () => void> = {
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    arrowup: () => (hand.held.value ? hand.resize(1) : table.spread(focusedColumn() ?? null)),
    arrowdown: () => hand.resize(-1),
    escape: () => {
      hand.letGo();
      sitting.adviser.shown.value = null;
      sitting.voice.hush();
      sitting.voice.announce("Nothing is held.");
    },
  };
  const repeatable = { u: sitting.undo, z: sitting.undo, r: sitting.redo, y: sitting.redo };
  const shortcuts: Record<string, () => void> = {
    ...repeatable,
    ...Object.fromEntries(columns.map((_, index) => [(index + 1) % 10, () => hand.choose(index)])),
    b: () => hand.bank(hand.held.value?.column ?? focusedColumn()),
    d: () => hand.deal(),
    h: sitting.hint,
    w: sitting.open("verdict"),
    f: sitting.finish,
    t: sitting.readTable,
    p: sitting.pause,
    n: sitting.open("new"),
    "?": sitting.open("keys"),
  };

  function commandFor(event: KeyboardEvent): (() => void) | undefined {
    const key = keyOf(event);
    if (event.altKey) return undefined;
    if (session.paused.value) return key === "p" ? sitting.pause : undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") return event.shiftKey ? sitting.redo : sitting.undo;
      return key === "y" ? sitting.redo : undefined;
    }
    if (key in navigation) return navigation[key];
    if (!settings.value.shortcuts || (event.repeat && !(key in repeatable))) return undefined;
    return shortcuts[key];
  }

  document.addEventListener(
    "keydown",
    (event) => {
      // Holding Enter would deal the whole stock, or press the first button of a new dialog.
      const mayRepeat = document.activeElement?.hasAttribute("data-repeats");
      if (event.repeat && event.key === "Enter" && !mayRepeat) event.preventDefault();
      if (document.querySelector("dialog[open]")) return;
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      table.root.classList.toggle("keyed", settings.value.shortcuts);
      if (command !== navigation.arrowup) table.spread(null);
      command();
    },
    { signal },
  );
}

import { settings } from "../../store/settings.ts";
import type { Table } from "../../table/table.ts";
import type { Sitting } from "./sitting.ts";

/** For the help sheet. */
export const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ["1–9 0", "Pick up from that column; then another to put down, or the same for the best move"],
  ["← →", "Go to another pile"],
  ["Enter Space", "Pick up or put down there"],
  ["↑ ↓", "Hold more or less of the run"],
  ["Esc", "Let go"],
  ["B", "Bank the top card of the column that you hold or are on"],
  ["D", "Deal a row"],
  ["U Z", "Undo"],
  ["R Y", "Redo"],
  ["H", "Hint; again for the next best"],
  ["W", "Ask the solver whether the game can still be won"],
  ["F", "Finish, when only banking is left"],
  ["T", "Read the whole table to a screen reader"],
  ["P", "Pause"],
  ["N", "New game"],
  ["?", "This sheet"],
];

export function listenToKeys(sitting: Sitting, table: Table, signal: AbortSignal): void {
  const { hand, session } = sitting;
  const { buttons, columns } = table.furniture;
  const focused = () => buttons.indexOf(document.activeElement as HTMLElement);

  const step = (by: number) =>
    buttons.at(focused() < 0 ? 0 : (focused() + by) % buttons.length)?.focus();

  const navigation: Record<string, () => void> = {
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    arrowup: () => hand.resize(1),
    arrowdown: () => hand.resize(-1),
    escape: () => {
      hand.letGo();
      sitting.voice.announce("Nothing is held.");
    },
  };
  const repeatable = { u: sitting.undo, z: sitting.undo, r: sitting.redo, y: sitting.redo };
  const shortcuts: Record<string, () => void> = {
    ...repeatable,
    ...Object.fromEntries(columns.map((_, index) => [(index + 1) % 10, () => hand.choose(index)])),
    b: () => hand.bank(hand.held.value?.column ?? (columns[focused()] ? focused() : undefined)),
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
      if (document.querySelector("dialog[open]")) return;
      // Holding Enter on the stock would deal the lot.
      if (event.repeat && focused() >= 0 && event.key === "Enter") event.preventDefault();
      const command = commandFor(event);
      if (!command) return;
      event.preventDefault();
      table.root.classList.add("keyed");
      command();
    },
    { signal },
  );
}

/** On some layouts the digit row needs Shift, so a digit is known by its place. */
const keyOf = ({ key, code }: KeyboardEvent): string =>
  key === "?" ? key : (/^Digit(\d)$/.exec(code)?.[1] ?? key.toLowerCase());

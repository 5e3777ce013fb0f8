// The table's keys for moving cards, outside a game.

import { t } from "@lingui/core/macro";
import { tableText } from "../../session/table-text.ts";
import { settings } from "../../store/settings.ts";
import type { Table } from "../../table/table.ts";
import { keyOf } from "../play/key-names.ts";
import type { TableSource } from "./exercise-table.tsx";

export function listenToExerciseKeys(source: TableSource, table: Table, signal: AbortSignal): void {
  const { input, announcer } = source;
  const { buttons, columns } = table.pileElements;
  const focusedColumn = () => {
    const index = columns.indexOf(document.activeElement as HTMLElement);
    return index < 0 ? undefined : index;
  };
  const step = (by: number) => () => source.stepBy?.(by);
  const focusNext = (by: number) => () => {
    const focused = buttons.indexOf(document.activeElement as HTMLElement);
    buttons.at(focused < 0 ? 0 : (focused + by) % buttons.length)?.focus();
  };
  const putDown = () => {
    input.clearSelection();
    announcer.clearNotice();
    announcer.announce(t`Nothing is held.`);
  };
  const spread = () => table.spread(focusedColumn() ?? null);
  const whileHolding: Record<string, () => void> = {
    arrowup: () => input.resize(1),
    arrowdown: () => input.resize(-1),
  };
  const shortcuts: Record<string, () => void> = {
    ...Object.fromEntries(columns.map((_, index) => [(index + 1) % 10, () => input.choose(index)])),
    b: () => input.bank(input.held.value?.column ?? focusedColumn()),
    d: () => input.deal(),
    t: () => announcer.announce(tableText(source.position.value)),
    u: step(-1),
    z: step(-1),
    r: step(1),
    y: step(1),
  };

  function commandFor(event: KeyboardEvent): (() => void) | undefined {
    const key = keyOf(event);
    if (event.altKey || event.ctrlKey || event.metaKey) return undefined;
    if (key === "escape") return putDown;
    if (!source.stepBy && key === "arrowleft") return focusNext(-1);
    if (!source.stepBy && key === "arrowright") return focusNext(1);
    if (input.held.value && key in whileHolding) return whileHolding[key];
    if (key === "arrowup" && focusedColumn() !== undefined) return spread;
    return settings.value.shortcuts && !event.repeat ? shortcuts[key] : undefined;
  }

  function press(event: KeyboardEvent): void {
    // Holding Enter would deal the whole stock.
    const isOnTable = table.root.contains(document.activeElement);
    if (event.repeat && event.key === "Enter" && isOnTable) event.preventDefault();
    const command = document.querySelector("dialog[open]") ? undefined : commandFor(event);
    if (!command) return;
    event.preventDefault();
    table.root.classList.toggle("keyed", settings.value.shortcuts);
    if (command !== spread) table.spread(null);
    command();
  }

  document.addEventListener("keydown", press, { signal });
}

import { t } from "@lingui/core/macro";
import { settings } from "../../store/settings.ts";
import type { Table } from "../../table/table.ts";
import { keyOf } from "./key-names.ts";
import type { PlayController } from "./play-controller.ts";

export function listenToKeys(controller: PlayController, table: Table, signal: AbortSignal): void {
  const { input, session } = controller;
  const { buttons, columns } = table.pileElements;
  const focused = () => buttons.indexOf(document.activeElement as HTMLElement);

  const focusedColumn = () => (columns[focused()] ? focused() : undefined);

  const step = (by: number) =>
    buttons.at(focused() < 0 ? 0 : (focused() + by) % buttons.length)?.focus();

  const navigation: Record<string, () => void> = {
    arrowleft: () => step(-1),
    arrowright: () => step(1),
    arrowup: () => (input.held.value ? input.resize(1) : table.spread(focusedColumn() ?? null)),
    arrowdown: () => input.resize(-1),
    escape: () => {
      input.clearSelection();
      controller.hints.shown.value = null;
      controller.announcer.clearNotice();
      controller.announcer.announce(t`Nothing is held.`);
    },
  };
  const repeatable = {
    u: controller.undo,
    z: controller.undo,
    r: controller.redo,
    y: controller.redo,
  };
  const shortcuts: Record<string, () => void> = {
    ...repeatable,
    ...Object.fromEntries(columns.map((_, index) => [(index + 1) % 10, () => input.choose(index)])),
    b: () => input.bank(input.held.value?.column ?? focusedColumn()),
    d: () => input.deal(),
    h: controller.hint,
    w: controller.open("verdict"),
    f: controller.finish,
    t: controller.readTable,
    p: controller.pause,
    n: controller.open("new"),
    "?": controller.open("keys"),
  };

  function commandFor(event: KeyboardEvent): (() => void) | undefined {
    const key = keyOf(event);
    if (event.altKey) return undefined;
    if (session.paused.value) return key === "p" ? controller.pause : undefined;
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") return event.shiftKey ? controller.redo : controller.undo;
      return key === "y" ? controller.redo : undefined;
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
      if (document.querySelector("dialog[open], #about:focus-within")) return;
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

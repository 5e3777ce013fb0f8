import { t } from "@lingui/core/macro";
import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { selectionOf, targetOf } from "../../session/move-targets.ts";
import { marksOf, tableStateOf } from "../../session/table-state.ts";
import { settings } from "../../store/settings.ts";
import { afterCards } from "../../table/first-frame.ts";
import { pace } from "../../table/motion.ts";
import { listenToPointer } from "../../table/pointer.ts";
import { Table } from "../../table/table.ts";
import { tableOptions } from "../parts/table-options.ts";
import { catchLostFocus } from "./focus.ts";
import { listenToKeys } from "./keys.ts";
import type { PlayController } from "./play-controller.ts";

/** A click that comes sooner than this belongs to the winning move. */
const SKIP_AFTER_MS = 400;

// These are optional or fetched ahead, so a failed download is ignored.
const loadWinDialog = () => import("./win-dialog.tsx").catch(() => undefined);
const loadSounds = () => import("../../table/sound.ts").catch(() => undefined);
const loadCelebration = () => import("../../table/celebrate.ts").catch(() => undefined);

/** Preact renders only the <section>. Table manages everything inside it. */
export function TableView({ controller }: { controller: PlayController }) {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => mountTable(root.current as HTMLElement, controller), [controller]);
  return (
    <section
      ref={root}
      class="table"
      aria-label={t`Table`}
      tabIndex={-1}
      inert={controller.session.paused.value}
    />
  );
}

function mountTable(root: HTMLElement, controller: PlayController): () => void {
  const { session, input, hints, announcer } = controller;
  let shown = controller.shown.value;
  const table = new Table(root, tableStateOf(shown), {
    ...tableOptions(),
    dealIn: session.game.value.log.length === 0,
  });
  controller.table = table;
  const leaving = new AbortController();
  const later = (ms: number, action: () => void) =>
    setTimeout(() => leaving.signal.aborted || action(), ms);
  listenToPointer(table, input, leaving.signal);
  listenToKeys(controller, table, leaving.signal);
  catchLostFocus(table, leaving.signal);
  if (session.won.value) controller.openDialog.value = "win";

  function cardsMoved(): void {
    const { sound } = settings.value;
    const flight = table.restsAt - performance.now();
    if (sound) void loadSounds().then((sounds) => sounds?.playTicks(flight > 300 * pace() ? 6 : 1));
    // The connection may be gone by the time of the win.
    afterCards(loadWinDialog);
    if (!session.won.value) return;
    const celebration = loadCelebration();
    const waiting = new AbortController();
    const showWin = () => {
      if (waiting.signal.aborted) return;
      waiting.abort();
      controller.openDialog.value = "win";
      void celebration.then((loaded) => loaded?.celebrate(table));
      if (sound) void loadSounds().then((sounds) => sounds?.playChime());
    };
    later(flight, showWin);
    // A further tap skips the wait for the last cards to land.
    later(SKIP_AFTER_MS, () => root.addEventListener("click", showWin, waiting));
  }

  const effects = [
    effect(() => {
      const position = controller.shown.value;
      if (position !== shown) {
        shown = position;
        table.show(tableStateOf(position));
        untracked(cardsMoved);
      }
      table.mark(marksOf(position, input, hints));
    }),
    effect(() => table.configure(tableOptions())),
    effect(() => {
      if (!settings.value.shortcuts) root.classList.remove("keyed");
      // Fetched ahead, since Safari starts sound only during a tap.
      if (settings.value.sound) void loadSounds();
    }),
    effect(() => {
      const move = hints.shown.value;
      if (move) table.spread(null);
      if (move && move.kind !== "deal") table.nudge(selectionOf(move), targetOf(move));
    }),
    effect(() => {
      const refused = announcer.notice.value?.refused;
      if (refused) table.shake(refused);
    }),
  ];
  return () => {
    leaving.abort();
    for (const dispose of effects) dispose();
    table.destroy();
  };
}

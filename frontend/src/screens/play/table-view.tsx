import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gripOf, targetOf } from "../../session/move-targets.ts";
import { marksOf, sceneOf } from "../../session/table-state.ts";
import { settings } from "../../store/settings.ts";
import { calm } from "../../table/card-element.ts";
import { listenToPointer } from "../../table/pointer.ts";
import { Table } from "../../table/table.ts";
import { catchLostFocus } from "./focus.ts";
import { listenToKeys } from "./keys.ts";
import type { Sitting } from "./play-controller.ts";

/** How long the celebration has the table to itself. */
const CELEBRATION_MS = 1200;

// A game goes on without these if they cannot be fetched.
const loadSounds = () => import("../../table/sound.ts").catch(() => undefined);
const loadCelebration = () => import("../../table/celebrate.ts").catch(() => undefined);

/** Preact owns the element, and the table all that is inside it. */
export function Felt({ sitting }: { sitting: Sitting }) {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => setTable(root.current as HTMLElement, sitting), [sitting]);
  return (
    <section
      ref={root}
      class="table"
      aria-label="Table"
      tabIndex={-1}
      inert={sitting.session.paused.value}
    />
  );
}

function setTable(root: HTMLElement, sitting: Sitting): () => void {
  const { session, hand, adviser, voice } = sitting;
  let shown = sitting.shown.value;
  const table = new Table(root, sceneOf(shown), {
    leftHanded: settings.value.leftHanded,
    dealIn: session.game.value.log.length === 0,
  });
  const leaving = new AbortController();
  const later = (ms: number, action: () => void) =>
    setTimeout(() => leaving.signal.aborted || action(), ms);
  listenToPointer(table, hand, leaving.signal);
  listenToKeys(sitting, table, leaving.signal);
  catchLostFocus(table, leaving.signal);
  if (session.won.value) sitting.sheet.value = "win";

  function cardsMoved(): void {
    const { sound } = settings.value;
    const flight = table.restsAt - performance.now();
    if (sound) void loadSounds().then((sounds) => sounds?.playTicks(flight > 300 ? 6 : 1));
    if (!session.won.value) return;
    const celebration = loadCelebration();
    later(flight, () => {
      void celebration.then((loaded) => loaded?.celebrate(table));
      if (sound) void loadSounds().then((sounds) => sounds?.playChime());
      later(calm.matches ? 0 : CELEBRATION_MS, sitting.open("win"));
    });
  }

  const effects = [
    effect(() => {
      const position = sitting.shown.value;
      if (position !== shown) {
        shown = position;
        table.show(sceneOf(position));
        untracked(cardsMoved);
      }
      table.mark(marksOf(position, hand, adviser));
    }),
    effect(() => table.mirror(settings.value.leftHanded)),
    effect(() => {
      if (!settings.value.shortcuts) root.classList.remove("keyed");
      // Fetched ahead, since Safari starts sound only during a tap.
      if (settings.value.sound) void loadSounds();
    }),
    effect(() => {
      const move = adviser.shown.value;
      if (move) table.spread(null);
      if (move && move.kind !== "deal") table.nudge(gripOf(move), targetOf(move));
    }),
    effect(() => {
      const refused = voice.notice.value?.refused;
      if (refused) table.shake(refused);
    }),
  ];
  return () => {
    leaving.abort();
    for (const dispose of effects) dispose();
    table.destroy();
  };
}

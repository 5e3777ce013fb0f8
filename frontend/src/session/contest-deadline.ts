import { computed, effect, type ReadonlySignal, type Signal } from "@preact/signals";
import type { StoredGame } from "../store/game.ts";
import { visible } from "../store/page-visibility.ts";
import { catchUp } from "../sync/loop.ts";

/** How long to wait before asking again, if the server has not yet closed the contest. */
const ASK_AGAIN_MS = 1000;

/** When moves stop counting in the game's daily or race, by this device's clock. */
const closesAt = ({ startedAt, contestSeconds }: StoredGame): number =>
  startedAt + 1000 * (contestSeconds ?? Number.POSITIVE_INFINITY);

export const hasClosed = (game: StoredGame): boolean =>
  game.contest !== null && (!game.contest.counting || closesAt(game) <= Date.now());

/** Sets `closed` at the deadline. It needs a timer, because the server pushes nothing then. */
export function watchForClose(
  game: ReadonlySignal<StoredGame>,
  closed: Signal<boolean>,
): () => void {
  const moment = computed(() => game.value.contest?.counting && closesAt(game.value));
  return effect(() => {
    const at = moment.value;
    closed.value = hasClosed(game.peek());
    // A sleeping device stops its timers, so this one is set again on waking.
    if (!at || !visible.value) return;
    const timer = setTimeout(
      () => {
        closed.value = true;
        catchUp(game.peek().key);
      },
      at > Date.now() ? at - Date.now() : ASK_AGAIN_MS,
    );
    return () => clearTimeout(timer);
  });
}

import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { type Hint, hint } from "../engine/hint.ts";
import { findChain } from "../engine/hint-search.ts";
import type { Move } from "../engine/notation.ts";
import { masked } from "../engine/position.ts";
import { hasWayForward } from "../engine/purposes.ts";
import type { Announcer } from "./announcer.ts";
import type { Session } from "./session.ts";
import { moveText } from "./table-text.ts";

/** The dead-end search blocks the main thread, so it waits for the move's animation. */
const SEARCH_DELAY_MS = 300;

export const deadEndText = (): string =>
  t`Dead end: no move, or chain of moves, gets any further from here.`;

/** Shows hints, and detects dead ends. */
export class HintController {
  readonly shown = signal<Move | null>(null);
  readonly deadEnd = signal(false);
  readonly #session: Session;
  readonly #announcer: Announcer;
  #hint: Hint | undefined;
  #presses = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, announcer: Announcer) {
    this.#session = session;
    this.#announcer = announcer;
  }

  /** Call this whenever the position changes. */
  reset(): void {
    this.shown.value = null;
    this.deadEnd.value = false;
    this.#hint = undefined;
    this.#presses = 0;
    this.close();
    this.#timer = setTimeout(() => this.#lookForDeadEnd(), SEARCH_DELAY_MS);
  }

  /** Puts the notice away, until the next press of Hint. */
  dismissDeadEnd = (): void => {
    this.deadEnd.value = false;
  };

  close(): void {
    clearTimeout(this.#timer);
  }

  /** Shows the best move. Each further call shows the next best. */
  next(): void {
    const { position, won, awaitingCards } = this.#session;
    if (won.value) return;
    if (awaitingCards.value)
      return this.#announcer.refuse(t`The server has yet to send the new cards.`);
    if (this.#lookForDeadEnd()) return;
    this.#hint ??= hint(position.value);
    const { moves, canRearrange } = this.#hint;
    if (moves.length === 0) {
      return this.#announcer.showNotice(
        t`No way forward was found, but there were too many moves to try them all.`,
      );
    }
    const [index, count] = [this.#presses++ % moves.length, moves.length];
    const label = count > 1 ? t`Hint ${{ number: index + 1 }} of ${count}` : t`Hint`;
    const aside = canRearrange ? t`Other moves remain, but they only rearrange cards.` : "";
    this.point(moves[index], label, aside);
  }

  /** Highlights a move on the table, and describes it in a notice. */
  point(move: Move, label: string, aside = ""): void {
    this.shown.value = { ...move };
    const words = (located: boolean) =>
      `${label}: ${moveText(this.#session.position.value, move, located)}. ${aside}`.trim();
    this.#announcer.showNotice(words(false), words(true));
  }

  #lookForDeadEnd(): boolean {
    const { position, won, awaitingCards } = this.#session;
    const seen = masked(position.value);
    if (won.value || awaitingCards.value || seen.stock.length > 0 || hasWayForward(seen))
      return false;
    this.deadEnd.value ||= findChain(seen) === "exhausted";
    if (this.deadEnd.value) this.#announcer.announce(deadEndText());
    return this.deadEnd.value;
  }
}

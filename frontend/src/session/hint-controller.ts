import { t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import { type Hint, hint } from "../engine/hint.ts";
import { findChain } from "../engine/hint-search.ts";
import type { Move } from "../engine/notation.ts";
import { masked, type Position } from "../engine/position.ts";
import { hasWayForward } from "../engine/purposes.ts";
import { labelled } from "../locale/formats.ts";
import type { Announcer } from "./announcer.ts";
import type { Session } from "./session.ts";
import { moveText } from "./table-text.ts";

/** The dead-end search blocks the main thread, so it waits for the move's animation. */
const SEARCH_DELAY_MS = 300;

/** The words that explain a position. They are downloaded after the table is playable. */
export interface Explainer {
  whyText(position: Position, move: Move, namesNextMoves?: boolean): string;
  blockersText(position: Position): string;
}

/** Shows hints, and detects dead ends. */
export class HintController {
  readonly shown = signal<Move | null>(null);
  /** What the dead end's notice says, while it shows. */
  readonly deadEnd = signal<string | null>(null);
  /** Chooses the hints. The coach's takes over once its weights have arrived. */
  choose: (position: Position) => Hint = hint;
  /** Answers the Hint button while the guide or the solver leads. */
  instead: (() => void) | undefined;
  readonly #session: Session;
  readonly #announcer: Announcer;
  #hint: Hint | undefined;
  #presses = 0;
  #explainer: Explainer | undefined;
  #showAgain: (() => void) | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: Session, announcer: Announcer) {
    this.#session = session;
    this.#announcer = announcer;
  }

  /** Call this whenever the position changes. */
  reset(): void {
    this.shown.value = null;
    this.deadEnd.value = null;
    this.#hint = undefined;
    this.#presses = 0;
    this.close();
    this.#timer = setTimeout(() => this.#lookForDeadEnd(), SEARCH_DELAY_MS);
  }

  /** Puts the notice away, until the next press of Hint. */
  dismissDeadEnd = (): void => {
    this.deadEnd.value = null;
  };

  close(): void {
    clearTimeout(this.#timer);
  }

  /** Anything that was shown before the words arrived is shown again with them. */
  explainWith(explainer: Explainer): void {
    this.#explainer = explainer;
    if (this.deadEnd.peek()) this.#lookForDeadEnd();
    else if (this.shown.peek() && this.#announcer.notice.peek()?.isAdvice) this.#showAgain?.();
  }

  /** Shows the best move. Each further call shows the next best. */
  next(): void {
    const { position, won, awaitingCards } = this.#session;
    if (won.value) return;
    if (this.instead) return this.instead();
    if (awaitingCards.value)
      return this.#announcer.refuse(t`The server has yet to send the new cards.`);
    if (this.#lookForDeadEnd()) return;
    this.#hint ??= this.choose(position.value);
    const { moves } = this.#hint;
    if (moves.length === 0) {
      return this.#announcer.showNotice(
        t`No way forward was found, but there were too many moves to try them all.`,
      );
    }
    // Going round the same hints again shows nothing new.
    if (this.#presses < moves.length) this.#session.countHint();
    const [index, count] = [this.#presses++ % moves.length, moves.length];
    const label = count > 1 ? t`Hint ${{ number: index + 1 }} of ${count}` : t`Hint`;
    this.point(moves[index], label);
  }

  /** Highlights a move on the table, and describes it in a notice. */
  point(move: Move, label: string, namesNextMoves?: boolean): void {
    const position = this.#session.position.peek();
    const why = this.#explainer?.whyText(position, move, namesNextMoves) ?? "";
    this.#showAgain = () => this.point(move, label, namesNextMoves);
    this.shown.value = { ...move };
    const words = (located: boolean) =>
      `${labelled(label, moveText(position, move, located))}. ${why}`.trim();
    this.#announcer.showNotice(words(false), words(true));
  }

  #lookForDeadEnd(): boolean {
    const { position, won, awaitingCards } = this.#session;
    const seen = masked(position.value);
    if (won.value || awaitingCards.value || seen.stock.length > 0 || hasWayForward(seen))
      return false;
    if (!this.deadEnd.value && findChain(seen) !== "exhausted") return false;
    const verdict = t`Dead end: no move, or chain of moves, gets any further from here.`;
    this.deadEnd.value = `${verdict} ${this.#explainer?.blockersText(seen) ?? ""}`.trim();
    this.#announcer.announce(this.deadEnd.value);
    return true;
  }
}

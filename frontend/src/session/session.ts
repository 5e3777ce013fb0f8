import { t } from "@lingui/core/macro";
import { computed, type Signal, signal } from "@preact/signals";
import { UNKNOWN } from "../engine/cards.ts";
import { play } from "../engine/moves.ts";
import { formatMove, type Move, parseMove, UNDO } from "../engine/notation.ts";
import { banked, isWon } from "../engine/position.ts";
import { objection } from "../engine/rules.ts";
import { formatNumber } from "../locale/formats.ts";
import { hintCountsFor, isSealed, type StoredGame, startsWith } from "../store/game.ts";
import { changeGame, onGameChange, readGame } from "../store/games.ts";
import { visible } from "../store/page-visibility.ts";
import { type LogState, replay } from "../store/replay-log.ts";
import { settings } from "../store/settings.ts";
import { gamesUnsaved } from "../store/storage-problems.ts";
import { forgetUnsaved, keepUnsaved } from "../store/unsaved-moves.ts";
import { keepGameSocketOpen } from "../sync/game-socket.ts";
import { sync } from "../sync/loop.ts";
import { afterCards } from "../table/first-frame.ts";
import { finishingBanks, safeBanks } from "./autoplay.ts";
import { GameClock } from "./clock.ts";

const MAX_ENTRIES = 20_000;

/** The game on the table. A move shows at once; storing and uploading it come after. */
export class Session {
  readonly game: Signal<StoredGame>;
  readonly paused = signal(false);
  /** Why no more moves can be made, if they cannot. */
  readonly logFullMessage = signal<string | null>(null);

  // Most changes to a game, such as an acknowledgement, leave its cards as they are.
  readonly #cards = computed(() => {
    const { log, opening, seed } = this.game.value;
    return JSON.stringify([log, opening, seed]);
  });
  readonly logState = computed(() => {
    void this.#cards.value;
    const game = this.game.peek();
    const logState = replay(game, game.log.length, this.#reusableState);
    // A sealed game's first position changes as its cards are seen.
    this.#reusableState = isSealed(game) ? undefined : logState;
    return logState;
  });
  readonly position = computed(() => this.logState.value.position);
  readonly won = computed(() => isWon(this.position.value));
  readonly finish = computed(() => finishingBanks(this.position.value));
  readonly banksAutomatically = computed(() => {
    const { autoBank, guidedGame, guideStage } = settings.value;
    // The guide teaches banking by hand.
    return autoBank && !(guidedGame === this.game.value.key && guideStage === "moves");
  });
  /** A sealed card has been turned, and the server has yet to say what it is. */
  readonly awaitingCards = computed(() =>
    this.position.value.columns.some(({ up }) => up.includes(UNKNOWN)),
  );

  readonly #clock: GameClock;
  readonly #disposers: (() => void)[];
  #reusableState: LogState | undefined;
  #writing = 0;
  #keptUnsaved = false;
  #version = 0;
  #autoMovesDueAt = -1;

  constructor(game: StoredGame) {
    this.game = signal(game);
    this.#clock = new GameClock(this.game, this.paused);
    this.#disposers = [
      () => this.#clock.close(),
      keepGameSocketOpen(this.game),
      onGameChange((key) => key === game.key && void this.#reload()),
      visible.subscribe((isVisible) => {
        if (isVisible) void this.#reload();
        else if (this.#writing > 0) this.#keptUnsaved = keepUnsaved(this.game.peek());
      }),
    ];
  }

  close(): void {
    for (const dispose of this.#disposers) dispose();
  }

  get seconds(): number {
    return this.#clock.seconds;
  }

  /** Plays a legal move, and any automatic moves after it. Returns all that was played. */
  play(move: Move): Move[] {
    const autoMoves = this.banksAutomatically.value
      ? safeBanks(play(this.position.value, move))
      : [];
    return this.#playTurn([move, ...autoMoves]);
  }

  undo(): void {
    if (!this.won.value) this.#append(this.logState.value.lastTurn.map(() => UNDO));
  }

  /** Undoes until only this many moves are left. */
  undoTo(moveCount: number): void {
    if (!this.won.value) this.#append(this.logState.value.moves.slice(moveCount).map(() => UNDO));
  }

  redo(): Move[] {
    return this.#playTurn(this.logState.value.nextTurn.map(parseMove));
  }

  /** The whole finish goes into the log at once, so closing the app cannot cut it short. */
  finishNow(): Move[] {
    return this.#playTurn(this.finish.value ?? []);
  }

  /** Changes something other than the log, at once on the table and then in the store. */
  change(change: (game: StoredGame) => StoredGame): void {
    const before = this.game.peek();
    this.game.value = change(before);
    void this.#store((stored = before) => change(stored));
  }

  countHint(): void {
    this.change((game) => ({ ...game, hints: game.hints + 1 }));
  }

  #playTurn(moves: Move[], firstAutoMove = 1): Move[] {
    let position = this.position.value;
    const legal: Move[] = [];
    for (const move of moves) {
      if (objection(position, move)) break;
      position = play(position, move);
      legal.push(move);
    }
    if (!this.#append(legal.map(formatMove), firstAutoMove, banked(position))) return [];
    this.#autoMovesDueAt = this.awaitingCards.value ? this.game.value.log.length : -1;
    return legal;
  }

  #append(entries: string[], firstAutoMove = entries.length, nowBanked = 0): boolean {
    const before = this.game.value;
    const start = before.log.length;
    if (entries.length === 0) return false;
    if (start + entries.length > MAX_ENTRIES) {
      this.logFullMessage.value = t`A game holds at most ${{ limit: formatNumber(MAX_ENTRIES) }} moves. Play the deal again.`;
      return false;
    }
    const changes = {
      log: [...before.log, ...entries],
      automatic: [...before.automatic, ...entries.map((_, i) => start + i).slice(firstAutoMove)],
      mostBanked: Math.max(before.mostBanked, nowBanked),
      elapsed: Math.round(this.seconds * 10) / 10,
      touchedAt: Date.now(),
      ...(start === 0 && before.acked === null ? { startedAt: Date.now() } : {}),
    };
    const moved = (game: StoredGame) => ({
      ...game,
      ...changes,
      hintCounts: hintCountsFor(game, changes.log, game.hints),
    });
    this.game.value = moved(before);
    this.#clock.playerIsHere();
    void this.#store((stored = before) => {
      // If another tab moved first, its move is kept and this tab's is dropped.
      const inStep = stored.log.length === start && startsWith(stored.log, before.log);
      return inStep ? moved(stored) : stored;
    });
    return true;
  }

  async #store(change: (stored?: StoredGame) => StoredGame): Promise<void> {
    const { key } = this.game.peek();
    this.#writing++;
    this.#version++;
    await new Promise((resolve) => afterCards(() => resolve(changeGame(key, change))));
    if (--this.#writing === 0 && this.#keptUnsaved) {
      this.#keptUnsaved = false;
      if (!gamesUnsaved.peek()) forgetUnsaved(key);
    }
    void sync();
    await this.#reload();
  }

  async #reload(): Promise<void> {
    if (this.#writing > 0) return;
    const version = this.#version;
    const stored = await readGame(this.game.peek().key);
    if (!stored || version !== this.#version) return;
    this.#clock.takeIn(stored);
    this.game.value = stored;
    if (stored.log.length === this.#autoMovesDueAt && !this.awaitingCards.value) {
      this.#autoMovesDueAt = -1;
      if (settings.value.autoBank) this.#playTurn(safeBanks(this.position.value), 0);
    }
  }
}

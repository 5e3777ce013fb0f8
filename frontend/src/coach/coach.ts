// The coach that runs in the browser. It has the server's network, with a smaller search.

import { rank } from "../engine/cards.ts";
import type { Hint } from "../engine/hint.ts";
import { play, reveals, stepOf } from "../engine/moves.ts";
import { DEAL, formatMove, type Move } from "../engine/notation.ts";
import { isWon, masked, type Position } from "../engine/position.ts";
import { purpose } from "../engine/purposes.ts";
import { legalMoves, objection } from "../engine/rules.ts";
import { chanceOf } from "./chance.ts";
import { isTurning } from "./features.ts";
import { hint } from "./hint.ts";
import type { Network } from "./network.ts";
import { canTakeBack, isSorted } from "./progress.ts";
import { type Limits, search } from "./search.ts";

export interface Plan {
  readonly chance: number;
  /** They end at the first that deals, turns a card or wins, if the search got that far. */
  readonly moves: readonly Move[];
}

export interface Loss {
  /** The chance that the move gives up, before any card shows. */
  readonly loss: number;
  readonly better: readonly Move[];
}

const LIMITS: Limits = { width: 16, mostPositions: 4000, movesOf: worthTrying, dealsFreely: true };
const WIDE: Limits = { ...LIMITS, width: 64, mostPositions: 8000 };

/** It masks every position that it is given. */
export class Coach {
  readonly #network: Network;
  readonly #plans = new WeakMap<Position, Plan>();

  constructor(network: Network) {
    this.#network = network;
  }

  hint = (position: Position): Hint => hint(this.#network, position);

  plan(position: Position): Plan {
    const plan = this.#plans.get(position) ?? this.#search(masked(position));
    this.#plans.set(position, plan);
    return plan;
  }

  loss(actual: Position, move: Move): Loss {
    const { chance, moves } = this.plan(actual);
    const position = masked(actual);
    const isPlanned = moves.length > 0 && formatMove(moves[0]) === formatMove(move);
    if (isPlanned || canTakeBack(position, move)) return { loss: 0, better: [] };
    const after = move.kind === "deal" ? position : play(position, move);
    const left = reveals(stepOf(position, move))
      ? chanceOf(this.#network.score(after))
      : Math.max(this.#search(after).chance, this.#afterPlaying(after, moves, move));
    return left < chance ? { loss: chance - left, better: moves } : { loss: 0, better: [] };
  }

  #search(position: Position): Plan {
    if (isSorted(position)) return { chance: 1, moves: banksToWin(position) };
    const moves = worthTrying(position);
    let { ending, best } = search(this.#network, position, moves, LIMITS);
    // Before saying that a game is lost, or that a move loses it, look harder.
    if (ending === "exhausted") ({ ending, best } = search(this.#network, position, moves, WIDE));
    if (!best || ending === "exhausted") return { chance: 0, moves: [] };
    const end = best.scored.position;
    if (ending === "sorted") return { chance: 1, moves: [...best.line, ...banksToWin(end)] };
    const deals = ending === "stop" && !isTurning(end);
    return { chance: chanceOf(best.scored), moves: deals ? [...best.line, DEAL] : best.line };
  }

  /** The chance of the plan in another order, which a new search might miss; or else 0. */
  #afterPlaying(start: Position, plan: readonly Move[], played: Move): number {
    const index = plan.findIndex((move) => formatMove(move) === formatMove(played));
    let position = start;
    for (const move of plan.toSpliced(index < 0 ? plan.length : index, 1)) {
      if (move.kind === "deal") break;
      if (isTurning(position) || objection(position, move)) return 0;
      position = play(position, move);
    }
    if (isSorted(position)) return 1;
    const isStop = isTurning(position) || position.stock.length > 0;
    return isStop ? chanceOf(this.#network.score(position)) : 0;
  }
}

/** The useful moves, and those that split a run into a space. */
function worthTrying(position: Position): Move[] {
  return legalMoves(position).filter((move) => {
    if (move.kind !== "shift") return move.kind === "bank";
    const isSplit = move.count < position.columns[move.source].up.length;
    const fillsSpace = position.columns[move.target].up.length === 0;
    return purpose(position, move) !== "rearrange" || (isSplit && fillsSpace);
  });
}

function banksToWin(start: Position): Move[] {
  const banks: Move[] = [];
  for (let position = start; !isWon(position); position = play(position, banks.at(-1) as Move)) {
    const ranks = position.columns.map(({ up }) =>
      up.length ? rank(up[up.length - 1]) : Infinity,
    );
    banks.push({ kind: "bank", source: ranks.indexOf(Math.min(...ranks)) });
  }
  return banks;
}

// The network, in whole numbers so that it agrees with the server. See games/coach/weights.py.

import type { Position } from "../engine/position.ts";
import { LETTERS } from "../engine/variants.ts";
import {
  columnFeatures,
  FEATURES,
  ROWS,
  rowOf,
  STAGES,
  stageOf,
  twinFeatures,
} from "./features.ts";

const WIDTH = 32;
const HIDDEN = 32;
const ROW_SCALE = 256;
/** A score is the log-odds of winning times this. */
export const LOGIT = ROW_SCALE * 64 * 64;

const MIXING = ROWS * WIDTH;
const BIASES = MIXING + WIDTH * HIDDEN;
const OUTPUTS = BIASES + STAGES * HIDDEN;
export const WEIGHT_COUNT = OUTPUTS + STAGES * HIDDEN;

const ROW_STARTS = Int32Array.from(
  { length: 4 * FEATURES },
  (_, index) => WIDTH * rowOf(index >> 2, index & 3),
);

/** A scored position, with what is needed to score the next one by its differences. */
export interface Scored {
  readonly position: Position;
  readonly score: number;
  readonly columns: readonly (readonly number[])[];
  /** The twins' features, and then the stage's. */
  readonly others: readonly number[];
  /** The first layer, from the side of each suit in turn. */
  readonly sums: readonly number[];
}

export class Network {
  readonly #weights: Int8Array;
  readonly #hidden = new Int32Array(HIDDEN);

  constructor(weights: Int8Array) {
    this.#weights = weights;
  }

  /** For a masked position. It is faster given one that differs little. */
  score(position: Position, near?: Scored): Scored {
    const sums = near?.sums.slice() ?? Array(4 * WIDTH).fill(0);
    const columns = position.columns.map((column, index) => {
      if (column === near?.position.columns[index]) return near.columns[index];
      const listed = columnFeatures(column, !position.variant.lastRow.includes(LETTERS[index]));
      this.#replace(sums, near?.columns[index] ?? [], listed);
      return listed;
    });
    const stage = stageOf(position);
    const others = twinFeatures(position);
    others.push(stage);
    this.#replace(sums, near?.others ?? [], others);
    return { position, columns, others, sums, score: this.#output(sums, stage) };
  }

  #replace(sums: number[], before: readonly number[], after: readonly number[]): void {
    for (let index = 0; index < Math.max(before.length, after.length); index++) {
      if (index < before.length && index < after.length && before[index] === after[index]) continue;
      if (index < before.length) this.#add(sums, before[index], -1);
      if (index < after.length) this.#add(sums, after[index], 1);
    }
  }

  #add(sums: number[], feature: number, sign: number): void {
    const weights = this.#weights;
    for (let viewer = 0; viewer < 4; viewer++) {
      const row = ROW_STARTS[4 * feature + viewer];
      for (let unit = 0, at = viewer * WIDTH; unit < WIDTH; unit++, at++) {
        sums[at] = (sums[at] + Math.imul(sign, weights[row + unit])) | 0;
      }
    }
  }

  #output(sums: readonly number[], stage: number): number {
    const [weights, hidden] = [this.#weights, this.#hidden];
    for (let to = 0; to < HIDDEN; to++) {
      hidden[to] = weights[BIASES + stage * HIDDEN + to] * ROW_SCALE;
    }
    for (let unit = 0; unit < WIDTH; unit++) {
      let pooled = 0;
      for (let at = unit; at < sums.length; at += WIDTH) pooled += Math.max(sums[at], 0);
      for (let to = 0, at = MIXING + unit * HIDDEN; pooled && to < HIDDEN; to++, at++) {
        hidden[to] += Math.imul(pooled, weights[at]);
      }
    }
    let score = 0;
    for (let to = 0; to < HIDDEN; to++) {
      score += Math.max(hidden[to], 0) * weights[OUTPUTS + stage * HIDDEN + to];
    }
    return score;
  }
}

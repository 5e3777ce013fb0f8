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

// The first layer's sums are packed two to a number, which halves the work of updating them.
const PACKED = 2 * WIDTH;
const HALF = 2 ** 24;

/** A scored position, with what is needed to score the next one by its differences. */
export interface Scored {
  readonly position: Position;
  readonly score: number;
  readonly columns: readonly (readonly number[])[];
  /** The twins' features, and then the stage's. */
  readonly others: readonly number[];
  /** The first layer, packed. */
  readonly sums: readonly number[];
}

export class Network {
  readonly #weights: Int8Array;
  readonly #hidden = new Int32Array(HIDDEN);
  readonly #vectors: (Float64Array | undefined)[] = Array(FEATURES).fill(undefined);

  constructor(weights: Int8Array) {
    this.#weights = weights;
  }

  /** For a masked position. It is faster given one that differs little. */
  score(position: Position, near?: Scored): Scored {
    const sums = near?.sums.slice() ?? Array.from(new Float64Array(PACKED));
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
    const vector = this.#vectors[feature] ?? this.#pack(feature);
    for (let at = 0; at < PACKED; at++) sums[at] += sign * vector[at];
  }

  /** Two numbers for each unit, which hold its weight from the side of each of the four suits. */
  #pack(feature: number): Float64Array {
    const weight = (viewer: number, unit: number) =>
      this.#weights[WIDTH * rowOf(feature, viewer) + unit];
    const vector = new Float64Array(PACKED).map(
      (_, at) => weight(at & 1, at >> 1) * HALF + weight(2 + (at & 1), at >> 1),
    );
    this.#vectors[feature] = vector;
    return vector;
  }

  #output(sums: readonly number[], stage: number): number {
    const [weights, hidden] = [this.#weights, this.#hidden];
    for (let to = 0; to < HIDDEN; to++) {
      hidden[to] = weights[BIASES + stage * HIDDEN + to] * ROW_SCALE;
    }
    for (let unit = 0; unit < WIDTH; unit++) {
      let pooled = 0;
      for (let at = 2 * unit; at < 2 * unit + 2; at++) {
        const high = Math.round(sums[at] / HALF) | 0;
        pooled += Math.max(high, 0) + Math.max((sums[at] - high * HALF) | 0, 0);
      }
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

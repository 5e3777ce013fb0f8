// What the players have really done, written down without asking the app or the server.

import { startsWith } from "../../../src/store/game.ts";
import type { Device } from "../browser/device.ts";
import type { Page } from "../browser/page.ts";

/** An account, or the guest of one device. */
export class Person {
  mergedInto: Person | null = null;

  constructor(readonly name: string | null) {}

  get resolved(): Person {
    return this.mergedInto ?? this;
  }
}

/** A game's log just after a player added to it. */
export interface Line {
  readonly log: readonly string[];
  readonly device: Device;
  readonly at: number;
  readonly won: boolean;
  /** Its device knew that the solver had helped. */
  readonly assisted: boolean;
  /** How many hints its table had shown, or heard of. */
  readonly hints: number;
  /** What its clock may read. */
  readonly seconds: { least: number; most: number };
  /** Until the server has it, it lasts only as long as one of these does. Null if it is safe. */
  keptBy: Set<Device | Page> | null;
}

/** A game and its forks. No seed is dealt twice, so the seed names it. */
export interface Family {
  readonly seed: string;
  readonly owner: Person;
  readonly lines: Line[];
  /** How many games "Play on from here" has added. */
  playedOn: number;
  /** The solver or the coach has helped. */
  reviewed: boolean;
  /** How many hints have been shown, on all devices. */
  hints: number;
}

export const isOwed = (line: Line): boolean => line.keptBy?.size !== 0;

export const holds = (
  games: { seed: string | null; log: readonly string[] }[],
  family: Family,
  line: Line,
) => games.some(({ seed, log }) => seed === family.seed && startsWith(log, line.log));

export class Ledger {
  readonly families = new Map<string, Family>();

  familyOn(seed: string, owner: Person): Family {
    const family = this.families.get(seed) ?? {
      seed,
      owner,
      lines: [],
      playedOn: 0,
      reviewed: false,
      hints: 0,
    };
    this.families.set(seed, family);
    return family;
  }

  familiesOf(person: Person): Family[] {
    return [...this.families.values()].filter(({ owner }) => owner.resolved === person);
  }

  *lines(): Generator<[Family, Line]> {
    for (const family of this.families.values())
      for (const line of family.lines) yield [family, line];
  }

  /** A page has closed, or a device has cleared an account's games. */
  forget(keeper: Device | Page): void {
    for (const [, line] of this.lines()) line.keptBy?.delete(keeper);
  }
}

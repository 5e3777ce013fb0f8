// How long each game has been in view, and so what its clock may read.

import type { Device } from "../browser/device.ts";
import type { Page } from "../browser/page.ts";
import type { Family, Line } from "./ledger.ts";

/** Closing a page may lose this much. */
const SECONDS_LOST_BY_A_PAGE = 1;

export interface View {
  page: Page;
  seed: string;
  log: string;
  /** False if these moves came from elsewhere, and nobody has touched the page since. */
  attended: boolean;
}

interface Stretch {
  from: number;
  to: number;
  /** What was in view at some time in it. */
  seen: View[];
  /** What was in view throughout, and should not be forgotten. */
  counted: View[];
}

export class TableTime {
  readonly #stretches: Stretch[] = [];

  add(from: number, before: View[], after: View[]): void {
    const counted = before.filter(
      ({ page, seed, log, attended }) =>
        attended &&
        // Thinking time that cannot be stored reaches no other tab.
        page.device.storage === "working" &&
        after.some((view) => view.page === page && view.seed === seed && view.log === log),
    );
    this.#stretches.push({ from, to: Date.now(), seen: [...before, ...after], counted });
  }

  /** Thinking time has gone with the only place that had it. */
  forget(keeper: Device | Page): void {
    for (const stretch of this.#stretches) {
      stretch.counted = stretch.counted.filter(
        ({ page }) => page !== keeper && page.device !== keeper,
      );
    }
  }

  /**
   * The clock when `device` moves on from `log`. It must count that device's time since the last
   * move, and may count that of the device that made the last move. Any other was idle.
   */
  bounds(family: Family, log: readonly string[], device: Device): Line["seconds"] {
    const text = log.join();
    const last = family.lines.find((line) => line.log.join() === text);
    const distinct = new Set(family.lines.map((line) => line.log.join()));
    // Where two games or devices have come by the same log, either's clock may have gone on.
    if (!last || family.playedOn > 0 || distinct.size < family.lines.length) {
      return { least: 0, most: this.total(family) };
    }
    const since = this.#stretches.filter(({ from }) => from >= last.at);
    const isOnIt = (view: View) => view.seed === family.seed && view.page.device === device;
    const thinking = ({ counted }: Stretch) => counted.filter((v) => isOnIt(v) && v.log === text);
    const pages = new Set(since.flatMap(thinking).map(({ page }) => page));
    const thought = secondsIn(since.filter((stretch) => thinking(stretch).length > 0));
    const possible = since.filter(({ seen }) =>
      seen.some(
        ({ seed, page }) => seed === family.seed && [device, last.device].includes(page.device),
      ),
    );
    return {
      least: last.seconds.least + Math.max(0, thought - pages.size * SECONDS_LOST_BY_A_PAGE),
      most: last.seconds.most + secondsIn(possible),
    };
  }

  total({ seed }: Family): number {
    return secondsIn(this.#stretches.filter(({ seen }) => seen.some((view) => view.seed === seed)));
  }
}

const secondsIn = (stretches: Stretch[]): number =>
  stretches.reduce((sum, { from, to }) => sum + to - from, 0) / 1000;

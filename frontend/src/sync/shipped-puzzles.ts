// The puzzles that come with the site, which the service worker keeps. See games/puzzles/shipped.py.

import url from "../../../games/puzzles/shipped.json?url";
import { RANKS, UNKNOWN } from "../engine/cards.ts";
import type { Goal } from "../engine/goals.ts";
import type { Position } from "../engine/position.ts";
import { IRMGARD } from "../engine/variants.ts";
import type { Schemas } from "./api.ts";

export type Theme = Schemas["Puzzle"]["themes"][number];

export interface Puzzle {
  readonly id: string;
  /** Masked. */
  readonly position: Position;
  readonly goal: Goal;
  readonly rating: number;
  readonly themes: readonly Theme[];
}

export type Row = [string, Goal["kind"], number, number, number, Theme[], string];

const DAY_MS = 24 * 60 * 60 * 1000;

export const shippedPuzzles = async (): Promise<Puzzle[]> =>
  ((await (await fetch(url)).json()) as Row[]).map(puzzleOfRow);

export const puzzleOfRow = ([id, kind, moves, cards, rating, themes, text]: Row): Puzzle => ({
  id,
  position: parsePosition(text),
  goal: { kind, moves, cards },
  rating,
  themes,
});

export function ofTheDay(puzzles: readonly Puzzle[], now: number): Puzzle {
  const suitable = puzzles.filter(({ rating }) => rating >= 1100 && rating < 1700);
  return suitable[Math.floor(now / DAY_MS) % suitable.length];
}

/** One of the few that are nearest to a rating. */
export function near(puzzles: readonly Puzzle[], rating: number): Puzzle | undefined {
  const distance = (puzzle: Puzzle) => Math.abs(puzzle.rating - rating);
  const nearest = puzzles.toSorted((one, other) => distance(one) - distance(other)).slice(0, 30);
  return nearest[Math.floor(Math.random() * nearest.length)];
}

export const hidden = (count: number): string[] => Array(count).fill(UNKNOWN);

function parsePosition(text: string): Position {
  const [foundations, stock, ...columns] = text.split(" ");
  return {
    variant: IRMGARD,
    columns: columns.map((column) => ({
      down: hidden(Number(column[0])),
      up: column.slice(1).match(/../g) ?? [],
    })),
    stock: hidden(Number(stock)),
    foundations: [...foundations].map((letter) => RANKS.indexOf(letter) + 1),
  };
}

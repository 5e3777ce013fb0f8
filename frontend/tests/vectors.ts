import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "vitest";
import { play } from "../src/engine/moves.ts";
import { parseMove } from "../src/engine/notation.ts";
import { EMPTY_FOUNDATIONS, opening, type Position } from "../src/engine/position.ts";
import { objection } from "../src/engine/rules.ts";
import { parseDeal } from "../src/engine/seeds.ts";
import { getVariant, IRMGARD } from "../src/engine/variants.ts";

export interface Vector {
  variant: string;
  seed: string;
}

export const readVectors = (path: string): string =>
  readFileSync(resolve(import.meta.dirname, "../../tests/vectors", path), "utf8");

export const loadLines = <T>(path: string): (Vector & T)[] =>
  readVectors(path)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const dealt = ({ variant, seed }: Vector): Position =>
  opening(getVariant(variant), parseDeal(seed).seed);

export const layout = ({ columns, stock }: Pick<Position, "columns" | "stock">) => ({
  columns,
  stock,
});

export const playLine = (start: Position, moves: readonly string[]): Position =>
  moves.map(parseMove).reduce((position, move) => {
    expect(objection(position, move)).toBeNull();
    return play(position, move);
  }, start);

export const [WIN] = loadLines<{ moves: string[] }>("wins.jsonl");

/** An Irmgard position with these face-up cards, nothing face down and no stock. */
export const arrange = (columns: string[], foundations = EMPTY_FOUNDATIONS): Position => ({
  variant: IRMGARD,
  columns: [...Array(9).keys()].map((i) => ({ down: [], up: columns[i]?.split(" ") ?? [] })),
  stock: [],
  foundations,
});

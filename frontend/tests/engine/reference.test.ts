// Against deals and games recorded from PySolFC, where IRMGARD_REFERENCE_DIR holds them.

import { resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { formatMove } from "../../src/engine/notation.ts";
import { banked, isWon, type Position } from "../../src/engine/position.ts";
import { legalMoves } from "../../src/engine/rules.ts";
import { dealt, layout, loadLines, playLine } from "../vectors.ts";

const folder = process.env.IRMGARD_REFERENCE_DIR;
const records = <T>(name: string) => loadLines<T>(resolve(folder as string, name));

describe.skipIf(!folder)("the reference", () => {
  test("every deal matches", () => {
    for (const deal of [...records<Position>("deals.jsonl"), ...records<Position>("games.jsonl")]) {
      expect(layout(dealt(deal))).toEqual(layout(deal));
    }
  });

  test("every game has the same legal moves and end", () => {
    type Game = { steps: { legal: string[]; move: string }[]; final: object };
    for (const game of records<Game>("games.jsonl")) {
      let position = dealt(game);
      for (const { legal, move } of game.steps) {
        expect(legalMoves(position).map(formatMove).sort()).toEqual(legal.toSorted());
        position = playLine(position, [move]);
      }
      const { columns, stock } = position;
      const end = { columns, stock: stock.length, banked: banked(position), won: isWon(position) };
      expect(end).toEqual(game.final);
    }
  });

  test("every winning line wins", () => {
    for (const win of records<{ moves: string[] }>("wins.jsonl")) {
      expect(isWon(playLine(dealt(win), win.moves))).toBe(true);
    }
  });
});

import { expect, test } from "vitest";
import { play } from "../../src/engine/moves.ts";
import { type Move, parseMove } from "../../src/engine/notation.ts";
import { isWon } from "../../src/engine/position.ts";
import { objection } from "../../src/engine/rules.ts";
import { safeBanks } from "../../src/session/autoplay.ts";
import { movesAlong } from "../../src/session/winning-line.ts";
import { dealt, loadLines, playLine, WIN } from "../vectors.ts";

test.each([false, true])("following a line wins, with automatic banking %s", (autoBank) => {
  for (const win of loadLines<{ moves: string[] }>("wins.jsonl")) {
    const nextMove = movesAlong(dealt(win), win.moves.map(parseMove), autoBank);
    let position = dealt(win);
    for (let made = 0; !isWon(position); made++) {
      const move = nextMove(position) as Move;
      expect(made).toBeLessThan(win.moves.length);
      expect(move, `after ${made} moves`).toBeDefined();
      expect(objection(position, move)).toBeFalsy();
      position = play(position, move);
      if (autoBank) position = safeBanks(position).reduce(play, position);
    }
  }
});

test("a position off the line has no move", () => {
  const nextMove = movesAlong(dealt(WIN), WIN.moves.map(parseMove), false);
  expect(nextMove(playLine(dealt(WIN), Array(9).fill("deal")))).toBeUndefined();
});

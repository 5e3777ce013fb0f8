import { expect, test } from "vitest";
import { play } from "../../src/engine/moves.ts";
import { type Move, parseMove } from "../../src/engine/notation.ts";
import { isWon } from "../../src/engine/position.ts";
import { objection } from "../../src/engine/rules.ts";
import { safeBanks } from "../../src/session/autoplay.ts";
import { restOfLine } from "../../src/session/winning-line.ts";
import { dealt, loadLines, playLine, WIN } from "../vectors.ts";

const SETTINGS: Record<string, (made: number) => boolean> = {
  off: () => false,
  on: () => true,
  "switched every seven moves": (made) => made % 14 < 7,
};

test.each(Object.keys(SETTINGS))("following a line wins, with automatic banking %s", (name) => {
  const banksAt = SETTINGS[name];
  for (const win of loadLines<{ moves: string[] }>("wins.jsonl")) {
    let position = dealt(win);
    let restFrom = restOfLine(position, win.moves.map(parseMove), banksAt(0));
    for (let made = 0; !isWon(position); made++) {
      const rest = restFrom(position) as Move[];
      expect(made).toBeLessThan(win.moves.length);
      expect(rest, `after ${made} moves`).toBeDefined();
      expect(objection(position, rest[0])).toBeFalsy();
      if (made > 0 && banksAt(made) !== banksAt(made - 1))
        restFrom = restOfLine(position, rest, banksAt(made));
      position = play(position, rest[0]);
      if (banksAt(made)) position = safeBanks(position).reduce(play, position);
    }
  }
});

test("a position off the line has no move", () => {
  const restFrom = restOfLine(dealt(WIN), WIN.moves.map(parseMove), false);
  expect(restFrom(playLine(dealt(WIN), Array(9).fill("deal")))).toBeUndefined();
});

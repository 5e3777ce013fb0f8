import { expect, test } from "vitest";
import { RANKS, SUITS } from "../../src/engine/cards.ts";
import { hint } from "../../src/engine/hint.ts";
import { play, stepOf, takeBack } from "../../src/engine/moves.ts";
import { forAllRandomGames } from "../random-games.ts";

test("all 104 cards are always there", () => {
  const deck = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
  const pack = [...deck, ...deck].sort().join();
  forAllRandomGames(({ positions }) => {
    for (const { columns, stock, foundations } of positions) {
      const banked = foundations.flatMap((height, pile) =>
        [...RANKS.slice(0, height)].map((rank) => rank + SUITS[pile >> 1]),
      );
      const cards = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock, ...banked];
      expect(cards.sort().join()).toBe(pack);
    }
  });
});

test("undo restores exactly", () => {
  forAllRandomGames(({ positions, moves }) => {
    moves.forEach((move, index) => {
      const before = positions[index];
      expect(takeBack(positions[index + 1], stepOf(before, move))).toEqual(before);
    });
  });
});

test("following hints never repeats a position", () => {
  forAllRandomGames(({ positions }) => {
    let position = positions[positions.length - 1];
    const seen = new Set<string>();
    for (let [move] = hint(position).moves; move; [move] = hint(position).moves) {
      const key = JSON.stringify([position.columns, position.stock.length]);
      expect(seen.has(key)).toBe(false);
      seen.add(key);
      position = play(position, move);
    }
  }, 200);
});

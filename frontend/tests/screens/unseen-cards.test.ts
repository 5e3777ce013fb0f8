import { expect, test } from "vitest";
import { hint } from "../../src/engine/hint.ts";
import { play } from "../../src/engine/moves.ts";
import { banked, masked, opening } from "../../src/engine/position.ts";
import { VARIANTS } from "../../src/engine/variants.ts";
import { unseenCards } from "../../src/screens/study/unseen-cards.ts";

test.each(VARIANTS)("the table alone tells which cards of $name are hidden", (variant) => {
  let position = opening(variant, "617");
  for (let count = 0; count < 150; count++) {
    const hidden = [...position.stock, ...position.columns.flatMap(({ down }) => down)];
    const listed = unseenCards(masked(position))
      .flat()
      .flatMap(({ card, copies }) => Array(copies).fill(card));
    expect(listed.sort()).toEqual(hidden.sort());
    const [move] = hint(position).moves;
    if (!move) break;
    position = play(position, move);
  }
  expect(banked(position)).toBeGreaterThan(0);
});

test("they are listed by suit and rank, which says nothing of their order", () => {
  const [clubs] = unseenCards(opening(VARIANTS[0], "1"));
  expect(clubs.slice(0, 2)).toEqual([
    { card: "AC", copies: 1 },
    { card: "2C", copies: 2 },
  ]);
});

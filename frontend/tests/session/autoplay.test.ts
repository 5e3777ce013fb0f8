import { expect, test } from "vitest";
import { formatMove } from "../../src/engine/notation.ts";
import { isWon } from "../../src/engine/position.ts";
import { finishingBanks, safeBanks } from "../../src/session/autoplay.ts";
import { arrange, dealt, playLine, WIN } from "../vectors.ts";

const safe = (...args: Parameters<typeof arrange>) => safeBanks(arrange(...args)).map(formatMove);

test("aces go up at once, and a two when both its aces have", () => {
  expect(safe(["2H AH", "9C"])).toEqual(["a*"]);
  expect(safe(["2H AH", "AH"])).toEqual(["a*", "b*", "a*"]);
});

test("a card stays while one of the other colour may need it", () => {
  expect(safe(["5H"], [4, 4, 0, 0, 4, 4, 4, 3])).toEqual([]);
  expect(safe(["5H"], [4, 4, 0, 0, 4, 4, 4, 4])).toEqual(["a*"]);
});

test("a card stays while its twin may have to go first", () => {
  expect(safe(["JH QH", "KH KH QH"], [13, 13, 13, 13, 11, 10, 13, 13])).toEqual([]);
});

test("a finish is offered only if it wins", () => {
  const twinOrderMatters = arrange(["KH KH QH", "JH QH"], [13, 13, 13, 13, 11, 10, 13, 13]);
  const blocked = arrange(["QH KH"], [13, 13, 13, 13, 13, 11, 13, 13]);
  expect(finishingBanks(blocked)).toBeNull();
  let offers = 0;
  const line = WIN.moves.map((_, length) => playLine(dealt(WIN), WIN.moves.slice(0, length)));
  for (const position of [...line, twinOrderMatters]) {
    const banks = finishingBanks(position)?.map(formatMove);
    if (banks) expect(isWon(playLine(position, banks))).toBe(true);
    if (banks) offers++;
  }
  expect(offers).toBeGreaterThan(10);
});

import { expect, test } from "vitest";
import { BadSeed } from "../../src/engine/seeds.ts";
import { IRMGARD, VARIANTS } from "../../src/engine/variants.ts";
import {
  type BadGameText,
  formatGame,
  MAX_CHARACTERS,
  MAX_ENTRIES,
  parseGame,
  studyAddress,
} from "../../src/screens/study/game-text.ts";

const GAME = { deal: { variant: IRMGARD, seed: "1" }, log: ["ce", "i*", "gb", "deal"] };

function problemOf(text: string) {
  try {
    return parseGame(text);
  } catch (error) {
    return (error as BadGameText).problem;
  }
}

test("a game is written as its deal, and then a line for each row", () => {
  const log = [...GAME.log, "undo", "deal"];
  expect(formatGame({ ...GAME, log })).toBe("Irmgard #1\nce i* gb deal\nundo deal");
});

test.each(VARIANTS)("a game of $name is read back from its text and its address", (variant) => {
  for (const seed of ["7", "100000000000000000000"]) {
    for (const log of [[], ["deal", "undo", "deal", "deal"]]) {
      const game = { deal: { variant, seed }, log };
      const address = studyAddress(game);
      const forms = [
        formatGame(game),
        address.slice(6),
        `See https://irmgard.test:80/de${address}`,
      ];
      expect(forms.map(parseGame)).toEqual([game, game, game]);
    }
  }
});

test.each([
  "irmgard 1 ce i* gb deal",
  "  IRMGARD #1\r\n\r\nCE I* GB Deal\r\n",
  "#1 ce,i*,gb,deal",
  "1\nce; i*; gb; deal.",
  "Irmgard #1\n1. ce 2. i* 3. gb 4. deal",
  "Irmgard 1\n1.ce,2.i*,3.gb,4.deal",
  "Irmgard Nr. 1\nZüge: 1) ce\n2) i*\n3) gb\n4) deal",
  "Irmgard #1\n1\tce\n2\ti*\n3\tgb\n4\tdeal",
  "Variant: irmgard\nSeed: ms1\nMoves: ce i* gb deal",
  "> Irmgard #1\n> ce i\\* gb\n> deal",
  "```\nIrmgard #1\nce i* gb deal\n```",
  "“Irmgard #1 ce i∗ gb deal”",
  "Ｉｒｍｇａｒｄ\u00a0＃１\u200b ce i＊ gb deal",
  "Irmgard #1\n- ce\n- i*\n- gb\n- deal",
  "Hello Ada, where did I go wrong?\n\nIrmgard #1\nce i* gb deal\n\nSent from my phone",
  "Irmgard #1 · Irmgard\nce i* gb deal",
  "https://irmgard.test/de/play/irmgard/1?from=chat ce i* gb deal",
  "Irmgard #1 (https://irmgard.test/play/irmgard/1).\nce i* gb deal",
  "https://irmgard.test/study#irmgard%2B1%2Bce%2Bi%2A%2Bgb%2Bdeal",
  '{"variant": "irmgard", "seed": "1", "verdict": "unknown", "moves": ["ce", "i*", "gb", "deal"]}',
  '{"moves": ["ce", "i*", "gb", "deal"], "seed": 1}',
])("people paste a game as %j", (text) => {
  expect(parseGame(text)).toEqual(GAME);
});

test.each([
  ["Yeast dough 32,001 deal", "yeast-dough", "32001"],
  ["milligan_harp #1234 5678-9012\n1. deal", "milligan-harp", "123456789012"],
  ["Eternal Triangle, deal number 617.\ndeal", "eternal-triangle", "617"],
])("the deal of %j is found", (text, variant, seed) => {
  expect(parseGame(text)).toMatchObject({
    deal: { variant: { id: variant }, seed },
    log: ["deal"],
  });
});

test.each([
  ["", "empty"],
  ["ce i* gb", "no_deal"],
  ["1. ce 2. i*", "no_deal"],
  ["Irmgard\n1. ce 2. i*", "no_deal"],
  ["Klondike #1 ce", "no_deal"],
])("%j is refused as %s", (text, code) => {
  expect(problemOf(text)).toEqual({ code });
});

test("a bad deal number is refused as it is anywhere else", () => {
  expect(() => parseGame("Irmgard #0 deal")).toThrow(BadSeed);
  expect(() => parseGame("https://irmgard.test/play/spider/1 deal")).toThrow(BadSeed);
});

test.each([
  ["ce zz ab", { code: "not_a_move", written: "zz", before: { log: ["ce"] } }],
  ["ce\n\nzz", { code: "not_a_move", written: "zz" }],
  ["ce i gb", { code: "not_a_move", written: "i" }],
  ["ce undo undo", { code: "nothing_to_undo", before: { log: ["ce", "undo"] } }],
  ["ce ja zz", { code: "illegal_move", written: "ja", objection: { code: "no_such_column" } }],
  ["x".repeat(999), { code: "not_a_move", written: "x".repeat(20) }],
])("the first bad move is named: %#", (moves, problem) => {
  expect(problemOf(`Irmgard #1\n${moves}`)).toMatchObject(problem);
});

test("the longest game that the server stores is read, and nothing longer", () => {
  const longest = `Irmgard #1 ${"deal undo ".repeat(MAX_ENTRIES / 2)}`;
  expect(parseGame(longest).log).toHaveLength(MAX_ENTRIES);
  expect(problemOf(`${longest} deal`)).toEqual({ code: "too_long" });
  expect(problemOf("Irmgard #1".padEnd(MAX_CHARACTERS + 1))).toEqual({ code: "too_long" });
});

test("a long seed that JSON gives as a number keeps its last digits", () => {
  const { deal } = parseGame('{"seed": 12345678901234567890, "moves": []}');
  expect(deal.seed).toBe("12345678901234567890");
});

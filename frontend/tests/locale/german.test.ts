// Sentences that are put together from several messages must come out as good German.

import { readFileSync } from "node:fs";
import { i18n } from "@lingui/core";
import { formatter } from "@lingui/format-po";
import { beforeAll, expect, test } from "vitest";
import { parseMove } from "../../src/engine/notation.ts";
import { opening } from "../../src/engine/position.ts";
import { type Objection, objection } from "../../src/engine/rules.ts";
import { IRMGARD } from "../../src/engine/variants.ts";
import { rankLetter } from "../../src/locale/cards.ts";
import { moveCount } from "../../src/locale/counts.ts";
import { dayName } from "../../src/locale/formats.ts";
import { objectionText } from "../../src/locale/objections.ts";
import { percent } from "../../src/screens/parts/format.ts";
import { moveText, stockText, targetNames } from "../../src/session/table-text.ts";
import { arrange } from "../vectors.ts";

beforeAll(async () => {
  const filename = "src/locale/catalogues/de.po";
  const context = { filename, locale: "de", sourceLocale: "en" };
  const entries = Object.entries(await formatter().parse(readFileSync(filename, "utf8"), context));
  const messages = Object.fromEntries(entries.map(([id, { translation }]) => [id, translation]));
  i18n.loadAndActivate({ locale: "de", locales: ["de"], messages });
});

const position = arrange(["QH", "KS", "KC QD JS", "", "KD", "AC"]);

test.each([
  ["ab", "Legen Sie Herz-Dame auf Pik-König"],
  ["cb2", "Legen Sie die Folge aus 2 Karten ab Karo-Dame auf Pik-König"],
  ["f*", "Legen Sie Kreuz-Ass ab"],
])("the hint for %s", (move, words) => {
  expect(moveText(position, parseMove(move), false)).toBe(words);
});

test("each place has its own preposition", () => {
  expect(targetNames(position, ["bank", 3])).toBe(
    "auf einen Grundstapel oder in die Lücke in Spalte 4",
  );
});

test("a refusal names both cards", () => {
  expect(objectionText(objection(position, parseMove("ae")) as Objection)).toBe(
    "Herz-Dame passt nicht auf Karo-König: Rot und Schwarz müssen sich abwechseln.",
  );
});

test("cards carry German letters", () => {
  expect(["AS", "TS", "JS", "QS", "KS"].map(rankLetter)).toEqual(["A", "10", "B", "D", "K"]);
});

test("plurals, numbers, lists and dates are German", () => {
  expect([1, 1200].map(moveCount)).toEqual(["1 Zug", "1.200 Züge"]);
  expect(stockText(opening(IRMGARD, "1"))).toBe(
    "Talon: noch 9 Reihen, die letzte lässt die Spalten 1 und 9 aus",
  );
  expect([percent(0.5), dayName("2026-03-01")]).toEqual(["50\u00a0%", "Sonntag, 1. März 2026"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { VARIANTS } from "../../src/engine/variants.ts";
import { type Place, placesOf } from "../../src/table/card-placement.ts";
import { chooseFolds } from "../../src/table/column-folds.ts";
import { spotAt, spreadCardAt } from "../../src/table/hit-test.ts";
import { largeDeck } from "../../src/table/large-deck.ts";
import { type Layout, layOut } from "../../src/table/layout.ts";
import type { TableState } from "../../src/table/types.ts";

/** A rank's glyph is 84 of the 124 units of its strip. */
const rankPixels = (layout: Layout, { shown }: Place) => (layout.strip * shown * 84) / 124;

/** What is left for the table in phones either way up, very low windows, tablets and desktops. */
const ROOMS = [
  [320, 440],
  [360, 512],
  [568, 360],
  [568, 280],
  [496, 232],
  [568, 200],
  [328, 250],
  [820, 1052],
  [1440, 808],
];

/** One column of up to 63 cards, in runs of any lengths, in any game and room. */
const tables = fc
  .record({
    room: fc.oneof(
      fc.constantFrom(...ROOMS),
      fc.tuple(fc.integer({ min: 500, max: 2000 }), fc.integer({ min: 240, max: 1200 })),
    ),
    variant: fc.constantFrom(...VARIANTS),
    leftHanded: fc.boolean(),
    place: fc.nat(),
    down: fc.nat(7),
    runs: fc.array(fc.integer({ min: 1, max: 13 }), { minLength: 1, maxLength: 11, size: "max" }),
  })
  .filter(({ runs }) => runs.reduce((sum, run) => sum + run) <= 56)
  .map(({ room: [width, height], variant: { columns }, leftHanded, place, down, runs }) => {
    const packed = [...Array(down).fill(1), ...runs].flatMap((run) =>
      [...Array(run).keys()].map((depth) => depth > 0),
    );
    const column = { cards: packed.map(() => "5H"), down, run: runs[runs.length - 1], packed };
    const tableState: TableState = {
      columns: Array(columns).fill({ ...column, pile: -1 }),
      stock: { cards: 0, rows: 0, skipped: [] },
      foundations: [],
      labels: () => [],
      kingsOnly: false,
    };
    const layout = layOut({ width, height, columns, leftHanded });
    return { width, height, layout, tableState, index: place % columns };
  });

type Generated = typeof tables extends fc.Arbitrary<infer Value> ? Value : never;

const forAllTables = (check: (table: Generated) => void) =>
  fc.assert(fc.property(tables, check), { seed: 1, numRuns: 600 });

const faceUpIn = (places: Place[], index: number) =>
  places.filter(({ pile, state }) => pile === `c${index}` && state !== "down");

/** Five pixels either side of the middle of the thinnest strip. */
const nearMisses = ({ x, y }: Place) => [2.5, 12.5].map((down) => ({ x: x + 9, y: y + down }));

test("a column fits, and each card is either folded, or readable and hard to miss", () => {
  forAllTables(({ height, layout, tableState, index }) => {
    const { length } = tableState.columns[index].cards;
    const places = faceUpIn(placesOf(tableState, layout), index);
    expect(places[places.length - 1].y + layout.height).toBeLessThanOrEqual(height);
    for (const place of places.filter(({ folded }) => !folded)) {
      expect(rankPixels(layout, place)).toBeGreaterThanOrEqual(10);
      for (const point of nearMisses(place)) {
        expect(spotAt(layout, tableState, point)).toEqual({
          column: index,
          count: length - place.depth,
        });
      }
    }
  });
});

test("once a column is spread, all its cards are on the table, readable and hard to miss", () => {
  forAllTables(({ width, height, layout, tableState, index }) => {
    const { length } = tableState.columns[index].cards;
    for (const place of faceUpIn(placesOf(tableState, layout, index), index)) {
      expect(place.folded).toBeUndefined();
      expect(rankPixels(layout, place)).toBeGreaterThanOrEqual(10);
      expect(
        Math.min(width - place.x - layout.width, height - place.y - layout.height),
      ).toBeGreaterThanOrEqual(0);
      for (const point of nearMisses(place)) {
        expect(spreadCardAt(layout, tableState, index, point)).toEqual({
          column: index,
          count: length - place.depth,
        });
      }
    }
  });
});

test("a column of large cards fits, and folds before a strip is thinner than the deck allows", () => {
  forAllTables(({ height, layout: usual, tableState, index }) => {
    const layout = largeDeck(usual);
    const places = faceUpIn(placesOf(tableState, layout), index);
    expect(places[places.length - 1].y + layout.height).toBeLessThanOrEqual(height);
    for (const { gap = layout.height } of places.filter(({ folded }) => !folded)) {
      expect(gap).toBeGreaterThanOrEqual(20);
    }
  });
});

test("from a height of 280 pixels, the cards that can be lifted are never folded", () => {
  forAllTables(({ height, layout, tableState, index }) => {
    const liftable = placesOf(tableState, layout).filter(({ state }) => state === "run");
    fc.pre(height >= 280 && tableState.columns[index].down <= 4);
    expect(liftable.filter(({ folded }) => folded)).toEqual([]);
  });
});

test("the middle of a buried run is folded first, and no more than is needed", () => {
  // Two loose cards, a run of six, and a run of three that can be lifted.
  const packed = [..."00011111011"].map((digit) => digit === "1");
  const column = { cards: packed, down: 0, run: 3, packed };
  expect(chooseFolds(column, 10)).toEqual([]);
  expect(chooseFolds(column, 9)).toEqual([{ first: 3, last: 4 }]);
  expect(chooseFolds(column, 7)).toEqual([{ first: 3, last: 6 }]);
  expect(chooseFolds(column, 3)).toEqual([{ first: 0, last: 7 }]);
});

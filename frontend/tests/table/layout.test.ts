import { expect, test } from "vitest";
import { tableStateOf } from "../../src/session/table-state.ts";
import { changedPiles, pairUp, placesOf } from "../../src/table/card-placement.ts";
import { dropTarget } from "../../src/table/hit-test.ts";
import { fan, layOut } from "../../src/table/layout.ts";
import { forAllRandomGames } from "../random-games.ts";
import { arrange, dealt, playLine, WIN } from "../vectors.ts";

const ROOMS = [
  [320, 440],
  [360, 512],
  [772, 390],
  [496, 320],
  [820, 1052],
  [1440, 808],
  [2560, 1300],
].flatMap(([width, height]) =>
  [8, 9, 10].flatMap((columns) =>
    [false, true].map((leftHanded) => ({ width, height, columns, leftHanded })),
  ),
);

test.each(ROOMS)("$columns columns fit $width by $height, and no piles overlap", (room) => {
  const layout = layOut(room);
  const { width, height } = layout;
  const piles = [layout.stock, ...layout.foundations].map((corner) => ({
    ...corner,
    width,
    height,
  }));
  const boxes = [...layout.columns, ...piles];
  for (const box of boxes) {
    expect(
      Math.min(box.x, box.y, room.width - box.x - box.width, room.height - box.y - box.height),
    ).toBeGreaterThanOrEqual(0);
    const touching = boxes.filter(
      (other) =>
        other.x < box.x + box.width &&
        box.x < other.x + other.width &&
        other.y < box.y + box.height &&
        box.y < other.y + other.height,
    );
    expect(touching).toEqual([box]);
  }
  const offsets = fan(layout, { cards: Array(45).fill("AS"), down: 4 });
  expect(offsets[44] + height).toBeLessThanOrEqual(layout.columns[0].height);
});

test("a drop that mostly misses still finds a legal target, but not one far away", () => {
  const layout = layOut(ROOMS[8]);
  const selection = { column: 0, count: 1 };
  const { x, y } = layout.columns[4];
  expect(dropTarget(layout, selection, { x: x + layout.width * 0.8, y: y + 200 }, [4])).toBe(4);
  expect(dropTarget(layout, selection, { x, y }, [7])).toBe(4);
  expect(dropTarget(layout, selection, { x: layout.columns[0].x + 5, y }, [1])).toBeNull();
});

test("only the cards that a move carries change pile, going forwards or back", () => {
  forAllRandomGames(({ positions, moves }) => {
    const layout = layOut({ ...ROOMS[0], columns: positions[0].columns.length });
    const places = positions.map((position) => placesOf(tableStateOf(position), layout));
    moves.forEach((move, index) => {
      const dealt = positions[index].stock.length - positions[index + 1].stock.length;
      const carried = move.kind === "shift" ? move.count : dealt || 1;
      for (const [from, to] of [
        places.slice(index, index + 2),
        places.slice(index, index + 2).reverse(),
      ]) {
        const paired = pairUp(from, to);
        expect(new Set(paired).size).toBe(104);
        expect(paired.filter(({ pile }, card) => pile !== from[card].pile)).toHaveLength(carried);
      }
    });
  }, 20);
});

test("drawing only the changed piles leaves every card where drawing them all would", () => {
  forAllRandomGames(({ positions }) => {
    const layout = layOut({ ...ROOMS[0], columns: positions[0].columns.length });
    const states = positions.map(tableStateOf);
    states.slice(1).forEach((after, index) => {
      const before = states[Math.max(0, index - (index % 3))];
      const piles = changedPiles(before, after);
      const kept = placesOf(before, layout).filter(({ pile }) => !piles.has(pile));
      const drawn = [...kept, ...placesOf(after, layout, null, piles)];
      const written = (places: unknown[]) => places.map((place) => JSON.stringify(place)).sort();
      expect(written(drawn)).toEqual(written(placesOf(after, layout)));
    });
  }, 5);
});

test("a sealed card that turns changes its pile before it is known", () => {
  const start = dealt(WIN);
  const withFirst = (down: string[], up: string[]) =>
    tableStateOf({ ...start, columns: [{ down, up }, ...start.columns.slice(1)] });
  const turned = changedPiles(withFirst(["??"], ["??"]), withFirst([], ["??", "??"]));
  expect([...turned]).toEqual(["c0"]);
});

test("when several cards are banked at once, each element keeps its own card", () => {
  const layout = layOut(ROOMS[2]);
  const start = arrange(["AS", "2H AH", "AC"]);
  const [from, to] = [start, playLine(start, ["a*", "b*", "b*", "c*"])].map((position) =>
    placesOf(tableStateOf(position), layout),
  );
  expect(pairUp(from, to).map(({ card }) => card)).toEqual(["AS", "2H", "AH", "AC"]);
});

// What a pointer is over, and where a dragged card is meant to go.

import { type Box, contains, fan, type Layout, type Point, spreadOut } from "./layout.ts";
import type { CardSelection, Spot, TableState, Target } from "./types.ts";

export function spotAt(layout: Layout, tableState: TableState, point: Point): Spot {
  const { width, height, columns } = layout;
  const slack = Math.min((columns[1].x - columns[0].x - width) / 2 + 0.5, 8);
  if (contains({ ...layout.stock, width, height }, point, slack)) return "stock";
  if (contains(layout.bank, point, slack)) return "bank";
  const column = columns.findIndex((box) => contains(box, point, slack));
  if (column < 0) return null;
  const offsets = fan(layout, tableState.columns[column]);
  const y = point.y - columns[column].y;
  if (offsets.length === 0 || y > offsets[offsets.length - 1] + height) return { column, count: 0 };
  const index = offsets.findLastIndex((offset) => offset <= y);
  return { column, count: offsets.length - Math.max(index, 0) };
}

/** The card of a spread column that is under a point. Nothing else can be reached meanwhile. */
export function spreadCardAt(
  layout: Layout,
  tableState: TableState,
  column: number,
  point: Point,
): Spot {
  const { width, height } = layout;
  const corners = spreadOut(layout, column, tableState.columns[column]);
  const depth = corners.findLastIndex((corner) => contains({ ...corner, width, height }, point));
  return depth < 0 ? null : { column, count: corners.length - depth };
}

/** Prefers a nearby legal target to a nearer illegal one. Null over the card's own column. */
export function dropTarget(
  layout: Layout,
  selection: CardSelection,
  corner: Point,
  legal: readonly Target[],
): Target | null {
  const centre = { x: corner.x + layout.width / 2, y: corner.y + layout.height / 2 };
  const places: Target[] = ["bank", ...layout.columns.keys()];
  const [nearest, ...others] = places
    .map((target) => {
      const box = target === "bank" ? layout.bank : layout.columns[target];
      return { target, distance: distance(box, centre) };
    })
    .sort((one, other) => one.distance - other.distance);
  if (nearest.target === selection.column && nearest.distance === 0) return null;
  const inReach = [nearest, ...others].filter((place) => place.distance < layout.width * 0.75);
  const meant = inReach.find(({ target }) => legal.includes(target)) ?? inReach[0];
  return meant && meant.target !== selection.column ? meant.target : null;
}

const distance = (box: Box, { x, y }: Point): number =>
  Math.hypot(
    Math.max(box.x - x, 0, x - box.x - box.width),
    Math.max(box.y - y, 0, y - box.y - box.height),
  );

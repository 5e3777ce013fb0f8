import { distanceBetween, type Point } from "./layout.ts";
import type { Table } from "./table.ts";
import type { Spot, TableState } from "./types.ts";

const DOUBLE_TAP_MS = { stock: 450, card: 300 };

/**
 * Returns a function to be told of each tap, which says whether to ignore it. The second half of
 * a double tap would deal again, or move a card that the first half has brought under the finger.
 */
export function watchForDoubleTaps(table: Table) {
  let last:
    | { at: number; point: Point; tableState: TableState; spreadColumn: number | null }
    | undefined;
  return (spot: Spot, point: Point, at: number): boolean => {
    const { tableState, spreadColumn, layout, marks } = table;
    if (last) {
      const soon = at - last.at < DOUBLE_TAP_MS[spot === "stock" ? "stock" : "card"];
      const near = distanceBetween(point, last.point) < (spot === "stock" ? layout.width * 0.7 : 6);
      // A move puts a hint away, so one that shows was asked for between the taps.
      const moved = last.tableState !== tableState && marks.style !== "hinted";
      if (soon && near && (moved || last.spreadColumn !== spreadColumn)) return true;
    }
    last = { at, point, tableState, spreadColumn };
    return false;
  };
}

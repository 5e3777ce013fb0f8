import { distanceBetween, type Point } from "./layout.ts";
import type { Table } from "./table.ts";
import type { Spot, TableState } from "./types.ts";

const DOUBLE_TAP_MS = { stock: 450, card: 300 };

/**
 * Returns a function that says whether to ignore a tap as the second half of a double tap, which
 * would deal again or move a card that the first tap uncovered.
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
      // A move clears the hint, so a visible hint was requested after it, and this tap is
      // deliberate.
      const moved = last.tableState !== tableState && marks.style !== "hinted";
      if (soon && near && (moved || last.spreadColumn !== spreadColumn)) return true;
    }
    last = { at, point, tableState, spreadColumn };
    return false;
  };
}

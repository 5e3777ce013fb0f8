import { apart, type Point } from "./layout.ts";
import type { Table } from "./table.ts";
import type { Scene, Spot } from "./types.ts";

const DOUBLE_TAP_MS = { stock: 450, card: 300 };

/**
 * Returns a function to be told of each tap, which says whether to ignore it. The second half of
 * a double tap would deal again, or move a card that the first half has brought under the finger.
 */
export function watchForDoubleTaps(table: Table) {
  let last: { at: number; point: Point; scene: Scene; spreadColumn: number | null } | undefined;
  return (spot: Spot, point: Point, at: number): boolean => {
    const { scene, spreadColumn, layout, marks } = table;
    if (last) {
      const soon = at - last.at < DOUBLE_TAP_MS[spot === "stock" ? "stock" : "card"];
      const near = apart(point, last.point) < (spot === "stock" ? layout.width * 0.7 : 6);
      // A move puts a hint away, so one that shows was asked for between the taps.
      const moved = last.scene !== scene && marks.style !== "hinted";
      if (soon && near && (moved || last.spreadColumn !== spreadColumn)) return true;
    }
    last = { at, point, scene, spreadColumn };
    return false;
  };
}

import type { Table } from "./table.ts";

/** For a read-only table: a click spreads a folded column, and the next click closes it. */
export function spreadOnClick(table: Table): void {
  table.root.addEventListener("click", ({ target }) => {
    const column = table.pileElements.columns.indexOf(target as HTMLElement);
    table.spread(table.spreadColumn === null && column >= 0 ? column : null);
  });
}

import type { Table } from "./table.ts";

/** For a table that is only looked at: a click spreads a folded column, and the next closes it. */
export function spreadOnClick(table: Table): void {
  table.root.addEventListener("click", ({ target }) => {
    const column = table.pileElements.columns.indexOf(target as HTMLElement);
    table.spread(table.spreadColumn === null && column >= 0 ? column : null);
  });
}

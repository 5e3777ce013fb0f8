import { fits } from "../engine/cards.ts";
import type { Move } from "../engine/notation.ts";
import { masked, type Position, pileFor, runLength } from "../engine/position.ts";
import type { CardSelection, Marks, TableState } from "../table/types.ts";
import type { HintController } from "./hint-controller.ts";
import type { InputController } from "./input-controller.ts";
import { selectionOf, targetOf, targetsFor } from "./move-targets.ts";
import { pileTexts, rowsLeft, skippedColumns } from "./table-text.ts";

/** A position as the table draws it. No hidden card gets into the page. */
export function tableStateOf(position: Position): TableState {
  const { columns, stock, foundations } = masked(position);
  return {
    columns: columns.map((column) => ({
      cards: [...column.down, ...column.up],
      down: column.down.length,
      run: runLength(column),
      packed: [
        ...column.down.map(() => false),
        ...column.up.map((card, depth) => depth > 0 && fits(card, column.up[depth - 1])),
      ],
      pile: column.up.length > 0 ? pileFor(position, column.up[column.up.length - 1]) : -1,
    })),
    stock: {
      cards: stock.length,
      rows: rowsLeft(position),
      skipped: skippedColumns(position.variant),
    },
    foundations,
    kingsOnly: position.variant.spacesTakeKingsOnly,
    labels: () => pileTexts(position),
  };
}

export function marksOf(position: Position, input: InputController, hints: HintController): Marks {
  const twin = input.pointedAt.value;
  const held: CardSelection | null = input.held.value;
  if (held) return { twin, selection: held, targets: targetsFor(position, held), style: "held" };
  return { ...hintMarks(hints.shown.value), twin };
}

export function hintMarks(move?: Move | null): Marks {
  if (!move) return { twin: null, targets: [] };
  if (move.kind === "deal") return { twin: null, targets: [], style: "hinted", stock: true };
  return { twin: null, selection: selectionOf(move), targets: [targetOf(move)], style: "hinted" };
}

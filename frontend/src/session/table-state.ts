import { fits } from "../engine/cards.ts";
import type { Move } from "../engine/notation.ts";
import { masked, type Position, pileFor, runLength } from "../engine/position.ts";
import type { Grip, Marks, Scene } from "../table/types.ts";
import type { Adviser } from "./hint-controller.ts";
import type { Hand } from "./input-controller.ts";
import { gripOf, targetOf, targetsFor } from "./move-targets.ts";
import {
  columnWords,
  foundationWords,
  rowsLeft,
  skippedColumns,
  stockWords,
} from "./table-text.ts";

/** A position as the table draws it. No hidden card gets into the page. */
export function sceneOf(position: Position): Scene {
  const { columns, stock, foundations } = masked(position);
  return {
    columns: columns.map((column, index) => ({
      cards: [...column.down, ...column.up],
      down: column.down.length,
      run: runLength(column),
      packed: [
        ...column.down.map(() => false),
        ...column.up.map((card, depth) => depth > 0 && fits(card, column.up[depth - 1])),
      ],
      pile: column.up.length > 0 ? pileFor(position, column.up[column.up.length - 1]) : -1,
      label: columnWords(position, index),
    })),
    stock: {
      cards: stock.length,
      rows: rowsLeft(position),
      skipped: skippedColumns(position.variant),
      label: stockWords(position),
    },
    foundations: { heights: foundations, label: foundationWords(position) },
    kingsOnly: position.variant.spacesTakeKingsOnly,
  };
}

export function marksOf(position: Position, hand: Hand, adviser: Adviser): Marks {
  const twin = hand.pointedAt.value;
  const held: Grip | null = hand.held.value;
  if (held) return { twin, grip: held, targets: targetsFor(position, held), style: "held" };
  return { ...hintMarks(adviser.shown.value), twin };
}

export function hintMarks(move?: Move | null): Marks {
  if (!move) return { twin: null, targets: [] };
  if (move.kind === "deal") return { twin: null, targets: [], style: "hinted", stock: true };
  return { twin: null, grip: gripOf(move), targets: [targetOf(move)], style: "hinted" };
}

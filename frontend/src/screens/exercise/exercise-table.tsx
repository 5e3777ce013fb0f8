import { t } from "@lingui/core/macro";
import { effect, type ReadonlySignal } from "@preact/signals";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../engine/position.ts";
import type { Announcer } from "../../session/announcer.ts";
import type { InputController } from "../../session/input-controller.ts";
import { targetsFor } from "../../session/move-targets.ts";
import { tableStateOf } from "../../session/table-state.ts";
import { listenToPointer } from "../../table/pointer.ts";
import { Table } from "../../table/table.ts";
import { tableOptions } from "../parts/table-options.ts";
import { listenToExerciseKeys } from "./exercise-keys.ts";
import { type Arrow, MoveArrows } from "./move-arrows.tsx";

export interface TableSource {
  readonly position: ReadonlySignal<Position>;
  readonly arrows: ReadonlySignal<readonly Arrow[]>;
  readonly input: InputController;
  readonly announcer: Announcer;
  /** Goes back or on by so many moves. Without it, left and right go from pile to pile. */
  stepBy?(moves: number): void;
}

/** A table on which cards can be moved outside a game, with arrows drawn over it. */
export function ExerciseTable({ source }: { source: TableSource }) {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => mountTable(root.current as HTMLElement, source), [source]);
  return <section ref={root} class="table" aria-label={t`Table`} />;
}

function mountTable(root: HTMLElement, source: TableSource): () => void {
  const { input, announcer, arrows } = source;
  let shown = source.position.value;
  const table = new Table(root, tableStateOf(shown), { ...tableOptions(), dealIn: false });
  const leaving = new AbortController();
  listenToPointer(table, input, leaving.signal);
  listenToExerciseKeys(source, table, leaving.signal);

  const overlay = root.appendChild(document.createElement("div"));
  const drawArrows = () => render(<MoveArrows table={table} arrows={arrows.value} />, overlay);
  // Made after the table's own observer, so it is called once the cards have their new places.
  const resizes = new ResizeObserver(drawArrows);
  resizes.observe(root);

  const effects = [
    effect(() => {
      const [position, held] = [source.position.value, input.held.value];
      if (position !== shown) table.show(tableStateOf(position));
      shown = position;
      const holding = held && ({ selection: held, style: "held" } as const);
      const targets = held ? targetsFor(position, held) : [];
      table.mark({ ...holding, targets, twin: input.pointedAt.value });
      drawArrows();
    }),
    effect(() => table.configure(tableOptions())),
    effect(() => {
      const refused = announcer.notice.value?.refused;
      if (refused) table.shake(refused);
    }),
  ];
  return () => {
    leaving.abort();
    resizes.disconnect();
    for (const dispose of effects) dispose();
    render(null, overlay);
    table.destroy();
  };
}

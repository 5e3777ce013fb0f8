import { t } from "@lingui/core/macro";
import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { parseMove } from "../../engine/notation.ts";
import { targetsFor } from "../../session/move-targets.ts";
import { tableStateOf } from "../../session/table-state.ts";
import { listenToPointer } from "../../table/pointer.ts";
import { Table } from "../../table/table.ts";
import { tableOptions } from "../parts/table-options.ts";
import { type Arrow, MoveArrows } from "./move-arrows.tsx";
import { branchPoint, gameOf } from "./move-tree.ts";
import type { StudyController } from "./study-controller.ts";
import { listenToStudyKeys } from "./study-keys.ts";

/** A table on which cards can be moved, with the moves under discussion drawn over it. */
export function StudyTable({ study }: { study: StudyController }) {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => mountTable(root.current as HTMLElement, study), [study]);
  return <section ref={root} class="table" aria-label={t`Table`} />;
}

function arrowsOf(study: StudyController): Arrow[] {
  const tree = study.tree.value;
  const { line, at } = tree;
  if (study.playing.value || study.input.held.value) return [];
  const isAtChoice = study.isAtChoice && study.choice.value?.stage !== "trying";
  const showsPlayed = isAtChoice || (study.tab.value === "solver" && line.kind === "game");
  const isAdvice = line.kind !== "game" && line.kind !== "own" && at >= branchPoint(tree);
  const moves = [
    ["played", showsPlayed && gameOf(tree).moves[at]],
    ["better", isAdvice && line.moves[at]],
  ] as const;
  return moves.flatMap(([kind, move]) => (move ? { kind, move: parseMove(move) } : []));
}

function mountTable(root: HTMLElement, study: StudyController): () => void {
  const { input, announcer } = study;
  let shown = study.position.value;
  const table = new Table(root, tableStateOf(shown), { ...tableOptions(), dealIn: false });
  const leaving = new AbortController();
  listenToPointer(table, input, leaving.signal);
  listenToStudyKeys(study, table, leaving.signal);

  const overlay = root.appendChild(document.createElement("div"));
  const arrows = computed(() => arrowsOf(study));
  const drawArrows = () => render(<MoveArrows table={table} arrows={arrows.value} />, overlay);
  // Made after the table's own observer, so it is called once the cards have their new places.
  const resizes = new ResizeObserver(drawArrows);
  resizes.observe(root);

  const effects = [
    effect(() => {
      const [position, held] = [study.position.value, input.held.value];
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

import { useSignalEffect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Position } from "../../engine/position.ts";
import { tableStateOf } from "../../session/table-state.ts";
import { changeText } from "../../session/table-text.ts";
import { spreadOnClick } from "../../table/spread-on-click.ts";
import { Table } from "../../table/table.ts";
import { tableOptions } from "../parts/table-options.ts";

interface Props {
  label: string;
  position: Position;
  /** Whether a screen reader is told of each change. */
  spoken: boolean;
}

/** Shows a position, and accepts no moves. */
export function PositionTable({ label, position, spoken }: Props) {
  const root = useRef<HTMLElement>(null);
  const announcer = useRef<HTMLDivElement>(null);
  const drawn = useRef<{ table: Table; position: Position }>(null);
  useLayoutEffect(() => {
    const before = drawn.current;
    const options = { ...tableOptions(), dealIn: false };
    const table =
      before?.table ?? new Table(root.current as HTMLElement, tableStateOf(position), options);
    if (!before) spreadOnClick(table);
    if (before && before.position !== position) {
      table.show(tableStateOf(position));
      if (spoken && announcer.current)
        announcer.current.textContent = changeText(before.position, position);
    }
    drawn.current = { table, position };
  }, [position]);
  useSignalEffect(() => drawn.current?.table.configure(tableOptions()));
  useLayoutEffect(() => () => drawn.current?.table.destroy(), []);
  return (
    <>
      <section ref={root} class="table" aria-label={label} />
      <div ref={announcer} class="unseen" role="status" />
    </>
  );
}

import "../../style/arrows.css";
import type { Move } from "../../engine/notation.ts";
import { selectionOf, targetOf } from "../../session/move-targets.ts";
import { landing } from "../../table/pile-elements.ts";
import type { Table } from "../../table/table.ts";

/** The move played is dashed and the better one solid, so that colour is not needed. */
export interface Arrow {
  readonly kind: "played" | "better";
  readonly move: Move;
}

const HEAD_PIXELS = 13;

export function MoveArrows({ table, arrows }: { table: Table; arrows: readonly Arrow[] }) {
  return (
    <svg class="arrows" aria-hidden="true">
      {arrows.map(({ kind, move }) => (
        <Strokes key={kind} kind={kind} {...shapeOf(table, move)} />
      ))}
    </svg>
  );
}

/** A sample of an arrow, to stand beside the words about its move. */
export const ArrowKey = ({ kind }: Pick<Arrow, "kind">) => (
  <svg class="arrow-key" viewBox="0 0 44 20" aria-hidden="true">
    <Strokes kind={kind} shaft="M3 10H39" head="M31 3l9 7-9 7" />
  </svg>
);

const Strokes = ({ kind, shaft, head }: { kind: string; shaft: string; head: string }) => (
  <g data-arrow={kind}>
    <path class="edge" d={shaft + head} />
    <path class="shaft" d={shaft} />
    <path d={head} />
  </g>
);

/** A deal is a frame around the stock, since its cards go everywhere. */
function shapeOf(table: Table, move: Move): { shaft: string; head: string } {
  const { layout, tableState } = table;
  const { width, height, stock } = layout;
  if (move.kind === "deal") {
    return { shaft: `M${stock.x} ${stock.y}h${width}v${height}h${-width}Z`, head: "" };
  }
  const source = table.selectedCards(selectionOf(move))[0].place;
  const target = landing(tableState, layout, targetOf(move), move.source);
  // The ends lie under the ranks, and the curve sags, so that it covers few of them.
  const [from, to] = [source, target].map(({ x, y }) => ({
    x: x + width / 2,
    y: y + 0.62 * height,
  }));
  const sag = Math.min(0.2 * Math.abs(to.x - from.x), height);
  const bend = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + sag };
  const angle = Math.atan2(bend.y - to.y, bend.x - to.x);
  const barb = (turn: number) =>
    `${to.x + HEAD_PIXELS * Math.cos(angle + turn)} ${to.y + HEAD_PIXELS * Math.sin(angle + turn)}`;
  return {
    shaft: `M${from.x} ${from.y}Q${bend.x} ${bend.y} ${to.x} ${to.y}`,
    head: `M${barb(0.55)}L${to.x} ${to.y}L${barb(-0.55)}`,
  };
}

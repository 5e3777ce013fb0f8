import { opening } from "../../engine/position.ts";
import type { Variant } from "../../engine/variants.ts";

const [PITCH, STEP] = [24, 6];

/** A variant's first layout in miniature. */
export function VariantDiagram({ variant }: { variant: Variant }) {
  const { columns } = opening(variant, "1");
  const depths = columns.map(({ down, up }) => down.length + up.length);
  const size = `0 0 ${PITCH * columns.length} ${Math.max(...depths) * STEP + 24}`;
  const label = `From the left, the columns start with ${depths.join(", ")} cards.`;
  return (
    <div class="diagram">
      <svg viewBox={size} role="img" aria-label={label}>
        {columns.flatMap(({ down }, column) =>
          [...Array(depths[column]).keys()].map((depth) => (
            <rect
              key={`${column} ${depth}`}
              class={depth < down.length ? "down" : "up"}
              x={column * PITCH + 2}
              y={depth * STEP + 1}
              width="20"
              height="28"
              rx="2.5"
            />
          )),
        )}
      </svg>
    </div>
  );
}

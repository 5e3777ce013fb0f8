import type { Place } from "./card-placement.ts";
import { pace } from "./motion.ts";
import type { Table } from "./table.ts";

const STEPS = 36;
const LAP_MS = 4200;
const STAGGER_MS = 32;

/** The cards leave their foundations, kings first, sweep round a ring, and come home. */
export function celebrate(table: Table): void {
  if (pace() === 0) return;
  const { root, cardElements } = table;
  const kingsFirst = cardElements.toSorted((one, other) => other.place.depth - one.place.depth);
  const flights = kingsFirst.map(({ element }, order) =>
    element.animate(null, {
      id: "celebration",
      duration: LAP_MS * pace(),
      delay: order * STAGGER_MS * pace(),
    }),
  );
  // This runs at once, and again when the win dialog takes part of the table or gives it back.
  const resizes = new ResizeObserver(() => {
    kingsFirst.forEach(({ place }, order) => {
      (flights[order].effect as KeyframeEffect).setKeyframes(flightPath(table, place, order));
    });
  });
  resizes.observe(root);
  root.classList.add("celebrating");
  void Promise.allSettled(flights.map(({ finished }) => finished)).then(() => {
    resizes.disconnect();
    root.classList.remove("celebrating");
  });
}

function flightPath({ root, layout }: Table, home: Place, order: number): Keyframe[] {
  const { width, height } = layout;
  const centre = { x: (root.clientWidth - width) / 2, y: (root.clientHeight - height) / 2 };
  // However a card is turned, its corners stay on the table.
  const reach = Math.hypot(width, height) / 2 + 4;
  const radius = { x: root.clientWidth / 2 - reach, y: root.clientHeight / 2 - reach };
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const angle = (step / STEPS) * 3 * Math.PI - Math.PI / 2;
    const away = Math.min(1, step / 5, (STEPS - step) / 5);
    const x = home.x + (centre.x + radius.x * Math.cos(angle) - home.x) * away;
    const y = home.y + (centre.y + radius.y * Math.sin(angle) - home.y) * away;
    // Each card points along its path, so that the next card does not hide its rank and suit.
    const upright = step < STEPS / 2 ? 0 : 4 * Math.PI;
    const turn = upright + (angle + Math.PI - upright) * away;
    return { transform: `translate(${x}px,${y}px) rotate(${turn}rad)`, zIndex: 300 + order };
  });
}

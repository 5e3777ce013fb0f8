import { reducedMotion } from "./card-element.ts";
import type { Table } from "./table.ts";

const STEPS = 36;

/** The cards leave their foundations, kings first, sweep round a ring, and come home. */
export function celebrate({ root, cardElements, layout }: Table): void {
  if (reducedMotion.matches) return;
  const centre = {
    x: (root.clientWidth - layout.width) / 2,
    y: (root.clientHeight - layout.height) / 2,
  };
  const kingsFirst = cardElements.toSorted((one, other) => other.place.depth - one.place.depth);
  const flights = kingsFirst.map(({ element, place }, order) => {
    const frames = Array.from({ length: STEPS + 1 }, (_, step) => {
      const angle = (step / STEPS) * 3 * Math.PI - Math.PI / 2;
      const away = Math.min(1, step / 5, (STEPS - step) / 5);
      const x = place.x + (centre.x * (1 + 0.86 * Math.cos(angle)) - place.x) * away;
      const y = place.y + (centre.y * (1 + 0.86 * Math.sin(angle)) - place.y) * away;
      // Each card points along its path, so that the next card does not hide its rank and suit.
      const upright = step < STEPS / 2 ? 0 : 4 * Math.PI;
      const turn = upright + (angle + Math.PI - upright) * away;
      const transform = `translate(${x}px,${y}px) rotate(${turn}rad)`;
      return { transform, zIndex: 300 + order };
    });
    return element.animate(frames, { duration: 4200, delay: order * 32 }).finished;
  });
  root.classList.add("celebrating");
  void Promise.allSettled(flights).then(() => root.classList.remove("celebrating"));
}

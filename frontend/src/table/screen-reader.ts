import { distanceBetween } from "./layout.ts";

/**
 * A screen reader sends a press with no size or pressure to a button's exact centre. Some touch
 * screens also report no size or pressure, so the position is checked too. It matters only on
 * columns, where a press would select whichever card is at the centre.
 */
export function isFromScreenReader(event: PointerEvent): boolean {
  const column = (event.target as Element).closest(".column");
  if (!column || (event.width > 0 && (event.pressure > 0 || event.buttons > 0))) return false;
  const { x, y, width, height } = column.getBoundingClientRect();
  const centre = { x: x + width / 2, y: y + height / 2 };
  return distanceBetween({ x: event.clientX, y: event.clientY }, centre) < 1.5;
}

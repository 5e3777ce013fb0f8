import { distanceBetween } from "./layout.ts";

/**
 * A screen reader sends a press of no size or force to a button's very centre, and then a click.
 * Some touch screens and drivers report no size or force either, so only the place tells them
 * apart. It matters only on a column, whose centre is not the card that is meant.
 */
export function isFromScreenReader(event: PointerEvent): boolean {
  const column = (event.target as Element).closest(".column");
  if (!column || (event.width > 0 && (event.pressure > 0 || event.buttons > 0))) return false;
  const { x, y, width, height } = column.getBoundingClientRect();
  const centre = { x: x + width / 2, y: y + height / 2 };
  return distanceBetween({ x: event.clientX, y: event.clientY }, centre) < 1.5;
}

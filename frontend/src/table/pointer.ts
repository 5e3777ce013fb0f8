// Mouse, pen and touch, all through pointer events.

import { dropTarget, spotAt } from "./aim.ts";
import type { Point } from "./layout.ts";
import type { Table } from "./table.ts";
import type { Gestures, Grip, Scene, Spot, Target } from "./types.ts";

const HOLD_MS = 450;
const DOUBLE_TAP_MS = { stock: 450, card: 300 };
/** A press that ends this soon and this near its start was a tap, however it wobbled. */
const SHAKY = { ms: 300, pixels: 18 };
const FINGER_PIXELS = 16;

interface Press {
  readonly pointer: number;
  readonly start: Point;
  readonly at: number;
  readonly spot: Spot;
  readonly scene: Scene;
  readonly holdTimer: ReturnType<typeof setTimeout>;
  drag?: { grip: Grip; legal: Target[]; aimedAt: Target | null };
  /** It has had its effect, so letting go does nothing. */
  spent?: boolean;
}

const cardsAt = (spot: Spot): Grip | null =>
  spot && typeof spot === "object" && spot.count > 0 ? spot : null;

const apart = (one: Point, other: Point): number => Math.hypot(one.x - other.x, one.y - other.y);

/** Screen readers send a press of no size at an element's centre, and then a click. */
const isFromScreenReader = (event: PointerEvent): boolean =>
  event.width === 0 ||
  (event.pointerType === "mouse" && event.pressure === 0 && event.buttons === 0);

export function listenToPointer(table: Table, gestures: Gestures, signal: AbortSignal): void {
  const { root, furniture } = table;
  let press: Press | undefined;
  let lastTap = { at: Number.NEGATIVE_INFINITY, point: { x: 0, y: 0 }, scene: table.scene };
  let pressed = false;

  // Measuring forces a layout, so it is done as a pointer arrives or presses, not as it moves.
  let origin: Point = { x: 0, y: 0 };
  const measure = () => {
    origin = root.getBoundingClientRect();
  };
  const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({
    x: clientX - origin.x,
    y: clientY - origin.y,
  });

  function down(event: PointerEvent): void {
    pressed = !isFromScreenReader(event);
    if (event.button !== 0 || !event.isPrimary || !pressed) return;
    end();
    measure();
    const start = pointOf(event);
    const spot = spotAt(table.layout, table.scene, start);
    const holdTimer = setTimeout(() => {
      const grip = cardsAt(spot);
      if (!grip || !press || press.scene !== table.scene) return;
      gestures.hold(grip);
      press.spent = true;
    }, HOLD_MS);
    press = {
      pointer: event.pointerId,
      start,
      at: event.timeStamp,
      spot,
      scene: table.scene,
      holdTimer,
    };
    root.setPointerCapture(event.pointerId);
    root.classList.remove("keyed");
  }

  function move(event: PointerEvent): void {
    const point = pointOf(event);
    if (!press) {
      if (event.pointerType === "mouse") hover(spotAt(table.layout, table.scene, point));
      return;
    }
    if (event.pointerId !== press.pointer) return;
    if (!press.drag && apart(point, press.start) > (event.pointerType === "mouse" ? 4 : 9))
      lift(press);
    if (!press?.drag) return;
    // The cards changed under the drag, by a key or from another tab.
    if (!sameCards(press)) return end();
    const { grip, legal } = press.drag;
    const offset = { x: point.x - press.start.x, y: point.y - press.start.y };
    const { x, y } = table.gripped(grip)[0].place;
    const aimedAt = dropTarget(table.layout, grip, { x: x + offset.x, y: y + offset.y }, legal);
    table.carry(grip, offset);
    if (aimedAt !== press.drag.aimedAt) aim(press.drag, aimedAt);
  }

  function lift(current: Press): void {
    clearTimeout(current.holdTimer);
    const grip = cardsAt(current.spot);
    if (!grip) return;
    const legal = sameCards(current) && gestures.lift(grip);
    if (!legal) return end();
    current.drag = { grip, legal, aimedAt: null };
    aim(current.drag, null);
  }

  function aim(drag: NonNullable<Press["drag"]>, aimedAt: Target | null): void {
    drag.aimedAt = aimedAt;
    const marks = { style: "held", grip: drag.grip, targets: drag.legal, twin: null } as const;
    furniture.light(table.scene, table.layout, marks, aimedAt);
  }

  function up(event: PointerEvent): void {
    if (press?.pointer !== event.pointerId) return;
    const distance = apart(pointOf(event), press.start);
    const shaky = distance < SHAKY.pixels && event.timeStamp - press.at < SHAKY.ms;
    if (sameCards(press)) {
      if (press.drag && !shaky) {
        if (press.drag.aimedAt !== null) gestures.drop(press.drag.grip, press.drag.aimedAt);
      } else if (!press.spent && distance < table.layout.width) tap(press, event);
    }
    end();
  }

  function tap({ spot, start, at }: Press, event: PointerEvent): void {
    // The second half of a double tap would deal again, or move the card that was beneath.
    const again = at - lastTap.at < DOUBLE_TAP_MS[spot === "stock" ? "stock" : "card"];
    const near = apart(start, lastTap.point) < (spot === "stock" ? table.layout.width * 0.7 : 6);
    if (again && near && lastTap.scene !== table.scene) return;
    lastTap = { at, point: start, scene: table.scene };
    const grip = cardsAt(spot);
    const [lowest, next] = grip ? table.gripped(grip) : [];
    const thin = next !== undefined && next.place.y - lowest.place.y < FINGER_PIXELS;
    gestures.tap(spot, thin && event.pointerType === "touch");
  }

  function sameCards({ spot, scene }: Press): boolean {
    const grip = cardsAt(spot);
    return !grip || scene.columns[grip.column].label === table.scene.columns[grip.column].label;
  }

  function hover(spot: Spot): void {
    const grip = cardsAt(spot);
    const liftable = grip && grip.count <= table.scene.columns[grip.column].run;
    root.dataset.over = liftable ? "run" : spot === "stock" ? "stock" : "";
    gestures.point(grip);
  }

  function end(): void {
    clearTimeout(press?.holdTimer);
    if (press?.drag) table.settle();
    press = undefined;
  }

  function click(event: MouseEvent): void {
    // A click that no press came before is a key's or a screen reader's.
    if (event.detail > 0 && pressed) return;
    const column = furniture.columns.indexOf(event.target as HTMLElement);
    if (column >= 0) gestures.choose(column);
    else if (event.target === furniture.bank) gestures.tap("bank");
    else if (event.target === furniture.stock) gestures.tap("stock");
  }

  root.addEventListener("pointerenter", measure, { signal });
  root.addEventListener("pointerdown", down, { signal });
  root.addEventListener("pointermove", move, { signal });
  root.addEventListener("pointerup", up, { signal });
  root.addEventListener("pointercancel", end, { signal });
  root.addEventListener("pointerleave", (e) => e.pointerType === "mouse" && hover(null), {
    signal,
  });
  root.addEventListener("click", click, { signal });
  // A long press would open the browser's menu.
  root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

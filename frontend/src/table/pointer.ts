// Mouse, pen and touch, all through pointer events.

import { watchForDoubleTaps } from "./double-tap.ts";
import { dropTarget, spotAt, spreadCardAt } from "./hit-test.ts";
import { apart, type Point } from "./layout.ts";
import { isFromScreenReader } from "./screen-reader.ts";
import type { Table } from "./table.ts";
import type { Gestures, Grip, Scene, Spot, Target } from "./types.ts";

const HOLD_MS = 450;
/** A press that ends this soon and this near its start was a tap, however it wobbled. */
const SHAKY = { ms: 300, pixels: 18 };
const FINGER_PIXELS = 16;
const RIGHT_BUTTON = 2;

interface Press {
  readonly pointer: number;
  readonly start: Point;
  readonly at: number;
  readonly spot: Spot;
  readonly scene: Scene;
  /** Where the pressed card lay, which may have been in a spread column. */
  readonly grabbed?: Point;
  readonly holdTimer: ReturnType<typeof setTimeout>;
  /** `anchor` is where the pointer would be with the cards lying in their column. */
  drag?: { grip: Grip; anchor: Point; legal: Target[]; aimedAt: Target | null };
  /** It has had its effect, so letting go does nothing. */
  spent?: boolean;
}

const cardsAt = (spot: Spot): Grip | null =>
  spot && typeof spot === "object" && spot.count > 0 ? spot : null;

export function listenToPointer(table: Table, gestures: Gestures, signal: AbortSignal): void {
  const { root, furniture } = table;
  let press: Press | undefined;
  const repeatsTap = watchForDoubleTaps(table);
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

  const spotUnder = (point: Point): Spot =>
    table.spreadColumn === null
      ? spotAt(table.layout, table.scene, point)
      : spreadCardAt(table.layout, table.scene, table.spreadColumn, point);

  const canLift = ({ column, count }: Grip) => count <= table.scene.columns[column].run;

  /** In a folded column, a press spreads it unless it is on a card that shows and can be lifted. */
  const opensColumn = (grip: Grip): boolean =>
    table.spreadColumn === null &&
    table.isFolded(grip.column) &&
    (!canLift(grip) || table.gripped(grip)[0].place.folded !== undefined);

  function down(event: PointerEvent): void {
    pressed = !isFromScreenReader(event);
    if (event.button === RIGHT_BUTTON) return rightClick(event);
    if (event.button > 0 || !pressed || (press && !event.isPrimary)) return;
    end();
    measure();
    const start = pointOf(event);
    const spot = spotUnder(start);
    const grip = cardsAt(spot);
    press = {
      pointer: event.pointerId,
      start,
      at: event.timeStamp,
      spot,
      scene: table.scene,
      grabbed: grip ? table.gripped(grip)[0].place : undefined,
      holdTimer: setTimeout(longPress, HOLD_MS),
    };
    root.setPointerCapture(event.pointerId);
    root.classList.remove("keyed");
  }

  function longPress(): void {
    const grip = cardsAt(press?.spot ?? null);
    if (!grip || !press || press.scene !== table.scene) return;
    // A slow tap on a lit target still puts the held cards down.
    if (table.marks.style === "held" && table.marks.targets.includes(grip.column)) return;
    press.spent = true;
    if (opensColumn(grip)) return table.spread(grip.column);
    table.spread(null);
    gestures.hold(grip);
  }

  function rightClick(event: PointerEvent): void {
    measure();
    const point = pointOf(event);
    const grip = cardsAt(spotUnder(point));
    if (!grip || repeatsTap(grip, point, event.timeStamp)) return;
    table.spread(null);
    gestures.bankCard(grip);
  }

  function move(event: PointerEvent): void {
    const point = pointOf(event);
    if (!press) {
      if (event.pointerType === "mouse") hover(spotUnder(point));
      return;
    }
    if (event.pointerId !== press.pointer) return;
    if (!press.drag && apart(point, press.start) > (event.pointerType === "mouse" ? 4 : 9))
      lift(press);
    if (!press?.drag) return;
    // The cards changed under the drag, by a key or from another tab.
    if (!sameCards(press)) return end();
    const { grip, anchor, legal } = press.drag;
    const offset = { x: point.x - anchor.x, y: point.y - anchor.y };
    const { x, y } = table.gripped(grip)[0].place;
    const aimedAt = dropTarget(table.layout, grip, { x: x + offset.x, y: y + offset.y }, legal);
    table.carry(grip, offset);
    if (aimedAt !== press.drag.aimedAt) aim(press.drag, aimedAt);
  }

  function lift(current: Press): void {
    clearTimeout(current.holdTimer);
    const grip = cardsAt(current.spot);
    if (!grip) return;
    if (!sameCards(current)) return end();
    // After a long press has spread a column, other cards are under the finger.
    if (current.spent && table.spreadColumn !== null) return end();
    if (opensColumn(grip)) {
      table.spread(grip.column);
      return end();
    }
    const legal = gestures.lift(grip);
    if (!legal) return end();
    table.spread(null);
    const { start, grabbed = start } = current;
    const { x, y } = table.gripped(grip)[0].place;
    const anchor = { x: start.x + x - grabbed.x, y: start.y + y - grabbed.y };
    current.drag = { grip, anchor, legal, aimedAt: null };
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
    if (repeatsTap(spot, start, at)) return;
    const grip = cardsAt(spot);
    if (table.spreadColumn !== null) {
      table.spread(null);
      if (grip && canLift(grip)) gestures.tap(grip);
      return;
    }
    const puttingDown = table.marks.style === "held" && table.marks.grip?.column !== grip?.column;
    if (grip && !puttingDown && opensColumn(grip)) return table.spread(grip.column);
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
    const overCard = grip && (opensColumn(grip) ? "fold" : canLift(grip) ? "run" : "");
    root.dataset.over = spot === "stock" ? "stock" : (overCard ?? "");
    gestures.point(grip);
  }

  function end(): void {
    clearTimeout(press?.holdTimer);
    if (press?.drag) table.settle();
    press = undefined;
  }

  function click(event: MouseEvent): void {
    // A click that no press came before is a key's or a screen reader's.
    const followsPress = event.detail > 0 && pressed;
    pressed = false;
    if (followsPress) return;
    table.spread(null);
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
  // A long press or a right click would open the browser's menu.
  root.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
}

// Mouse, pen and touch, all through pointer events.

import { isSameColumn } from "./card-placement.ts";
import { watchForDoubleTaps } from "./double-tap.ts";
import { putCardsFirst } from "./first-frame.ts";
import { dropTarget, spotAt, spreadCardAt } from "./hit-test.ts";
import { distanceBetween, type Point } from "./layout.ts";
import { isFromScreenReader } from "./screen-reader.ts";
import type { Table } from "./table.ts";
import type { CardSelection, Gestures, Spot, TableState, Target } from "./types.ts";

const HOLD_MS = 450;
/** A press that ends within this time and distance is a tap, even if a drag had begun. */
const SHAKY = { ms: 300, pixels: 18 };
const FINGER_PIXELS = 16;
const RIGHT_BUTTON = 2;

interface Press {
  readonly pointer: number;
  readonly start: Point;
  readonly at: number;
  readonly spot: Spot;
  readonly tableState: TableState;
  /** Where the pressed card lay, which may have been in a spread column. */
  readonly grabbed?: Point;
  readonly holdTimer: ReturnType<typeof setTimeout>;
  /** `anchor` is where the pointer would be with the cards lying in their column. */
  drag?: { selection: CardSelection; anchor: Point; legal: Target[]; aimedAt: Target | null };
  /** A long press has been handled, so releasing must not also count as a tap. */
  spent?: boolean;
}

const cardsAt = (spot: Spot): CardSelection | null =>
  spot && typeof spot === "object" && spot.count > 0 ? spot : null;

export function listenToPointer(table: Table, gestures: Gestures, signal: AbortSignal): void {
  const { root, pileElements } = table;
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
      ? spotAt(table.layout, table.tableState, point)
      : spreadCardAt(table.layout, table.tableState, table.spreadColumn, point);

  const canLift = ({ column, count }: CardSelection) =>
    count <= table.tableState.columns[column].run;

  /** In a folded column, a press spreads it unless it is on a card that shows and can be lifted. */
  const opensColumn = (selection: CardSelection): boolean =>
    table.spreadColumn === null &&
    table.isFolded(selection.column) &&
    (!canLift(selection) || table.selectedCards(selection)[0].place.folded !== undefined);

  function down(event: PointerEvent): void {
    pressed = !isFromScreenReader(event);
    if (event.button === RIGHT_BUTTON) return rightClick(event);
    if (event.button > 0 || !pressed || (press && !event.isPrimary)) return;
    end();
    measure();
    const start = pointOf(event);
    const spot = spotUnder(start);
    const selection = cardsAt(spot);
    press = {
      pointer: event.pointerId,
      start,
      at: event.timeStamp,
      spot,
      tableState: table.tableState,
      grabbed: selection ? table.selectedCards(selection)[0].place : undefined,
      holdTimer: setTimeout(longPress, HOLD_MS),
    };
    root.setPointerCapture(event.pointerId);
    root.classList.remove("keyed");
  }

  function longPress(): void {
    const selection = cardsAt(press?.spot ?? null);
    if (!selection || !press || press.tableState !== table.tableState) return;
    // A slow tap on a lit target still puts the held cards down.
    if (table.marks.style === "held" && table.marks.targets.includes(selection.column)) return;
    press.spent = true;
    if (opensColumn(selection)) return table.spread(selection.column);
    table.spread(null);
    gestures.hold(selection);
  }

  function rightClick(event: PointerEvent): void {
    measure();
    const point = pointOf(event);
    const selection = cardsAt(spotUnder(point));
    if (!selection || repeatsTap(selection, point, event.timeStamp)) return;
    table.spread(null);
    gestures.bankCard(selection);
  }

  function move(event: PointerEvent): void {
    const point = pointOf(event);
    if (!press) {
      if (event.pointerType === "mouse") hover(spotUnder(point));
      return;
    }
    if (event.pointerId !== press.pointer) return;
    if (
      !press.drag &&
      distanceBetween(point, press.start) > (event.pointerType === "mouse" ? 4 : 9)
    )
      lift(press);
    if (!press?.drag) return;
    // The cards changed under the drag, by a key or from another tab.
    if (!sameCards(press)) return end();
    const { selection, anchor, legal } = press.drag;
    const offset = { x: point.x - anchor.x, y: point.y - anchor.y };
    const { x, y } = table.selectedCards(selection)[0].place;
    const aimedAt = dropTarget(
      table.layout,
      selection,
      { x: x + offset.x, y: y + offset.y },
      legal,
    );
    table.carry(selection, offset);
    if (aimedAt !== press.drag.aimedAt) aim(press.drag, aimedAt);
  }

  function lift(current: Press): void {
    clearTimeout(current.holdTimer);
    const selection = cardsAt(current.spot);
    if (!selection) return;
    if (!sameCards(current)) return end();
    // After a long press has spread a column, other cards are under the finger.
    if (current.spent && table.spreadColumn !== null) return end();
    if (opensColumn(selection)) {
      table.spread(selection.column);
      return end();
    }
    const legal = gestures.lift(selection);
    if (!legal) return end();
    table.spread(null);
    const { start, grabbed = start } = current;
    const { x, y } = table.selectedCards(selection)[0].place;
    const anchor = { x: start.x + x - grabbed.x, y: start.y + y - grabbed.y };
    current.drag = { selection, anchor, legal, aimedAt: null };
    aim(current.drag, null);
  }

  function aim(drag: NonNullable<Press["drag"]>, aimedAt: Target | null): void {
    drag.aimedAt = aimedAt;
    const marks = {
      style: "held",
      selection: drag.selection,
      targets: drag.legal,
      twin: null,
    } as const;
    pileElements.light(table.tableState, table.layout, marks, aimedAt);
  }

  function up(event: PointerEvent): void {
    if (press?.pointer !== event.pointerId) return;
    putCardsFirst();
    const distance = distanceBetween(pointOf(event), press.start);
    const shaky = distance < SHAKY.pixels && event.timeStamp - press.at < SHAKY.ms;
    if (sameCards(press)) {
      if (press.drag && !shaky) {
        if (press.drag.aimedAt !== null) gestures.drop(press.drag.selection, press.drag.aimedAt);
      } else if (!press.spent && distance < table.layout.width) tap(press, event);
    }
    end();
  }

  function tap({ spot, start, at }: Press, event: PointerEvent): void {
    if (repeatsTap(spot, start, at)) return;
    const selection = cardsAt(spot);
    if (table.spreadColumn !== null) {
      table.spread(null);
      if (selection && canLift(selection)) gestures.tap(selection);
      return;
    }
    const puttingDown =
      table.marks.style === "held" && table.marks.selection?.column !== selection?.column;
    if (selection && !puttingDown && opensColumn(selection)) return table.spread(selection.column);
    const [lowest, next] = selection ? table.selectedCards(selection) : [];
    const thin = next !== undefined && next.place.y - lowest.place.y < FINGER_PIXELS;
    gestures.tap(spot, thin && event.pointerType === "touch");
  }

  function sameCards({ spot, tableState }: Press): boolean {
    const selection = cardsAt(spot);
    return !selection || isSameColumn(tableState, table.tableState, selection.column);
  }

  function hover(spot: Spot): void {
    const selection = cardsAt(spot);
    const overCard =
      selection && (opensColumn(selection) ? "fold" : canLift(selection) ? "run" : "");
    root.dataset.over = spot === "stock" ? "stock" : (overCard ?? "");
    gestures.point(selection);
  }

  function end(): void {
    clearTimeout(press?.holdTimer);
    if (press?.drag) table.settle();
    press = undefined;
  }

  function click(event: MouseEvent): void {
    // A click without a pointer press before it comes from a keyboard or a screen reader.
    const followsPress = event.detail > 0 && pressed;
    pressed = false;
    if (followsPress) return;
    table.spread(null);
    const column = pileElements.columns.indexOf(event.target as HTMLElement);
    if (column >= 0) gestures.choose(column);
    else if (event.target === pileElements.bank) gestures.tap("bank");
    else if (event.target === pileElements.stock) gestures.tap("stock");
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

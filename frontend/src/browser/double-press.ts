const DOUBLE_PRESS_MS = 450;
const SAME_PLACE_PIXELS = { mouse: 5, finger: 20 };

const controlAt = ({ target }: Event): Element | null =>
  target instanceof Element
    ? (target.closest(".table") ?? target.closest("button, a, label, dialog"))
    : null;

/**
 * The first half of a double click may open or close a dialog, or remove its own button. The
 * second half would then press whatever has come under the pointer, so it is dropped.
 */
export function dropStraySecondPresses(): void {
  let first: { event: PointerEvent; control: Element | null } | undefined;
  let dropping = false;

  function isStray(event: PointerEvent): boolean {
    if (!first?.control || first.control === controlAt(event)) return false;
    const { clientX, clientY, timeStamp } = first.event;
    const reach = SAME_PLACE_PIXELS[event.pointerType === "mouse" ? "mouse" : "finger"];
    const near = Math.hypot(event.clientX - clientX, event.clientY - clientY) <= reach;
    return near && event.timeStamp - timeStamp < DOUBLE_PRESS_MS;
  }

  function drop(event: Event): void {
    if (!dropping) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function press(event: PointerEvent): void {
    dropping = isStray(event);
    if (!dropping) first = { event, control: controlAt(event) };
    drop(event);
  }

  function click(event: MouseEvent): void {
    // A keyboard's click has `detail` 0, and is never dropped.
    if (event.detail > 0) drop(event);
    dropping = false;
  }

  addEventListener("pointerdown", press, { capture: true });
  addEventListener("mousedown", drop, { capture: true });
  addEventListener("click", click, { capture: true });
}

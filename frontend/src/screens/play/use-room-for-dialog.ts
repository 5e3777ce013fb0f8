import { useLayoutEffect } from "preact/hooks";

/** Shrinks the table to what the open, docked dialog leaves free, so that it covers no card. */
export function useRoomForDialog(): void {
  useLayoutEffect(() => {
    const table = document.querySelector(".table") as HTMLElement;
    const dialog = document.querySelector("dialog.docked") as HTMLElement;
    const area = table.parentElement as HTMLElement;
    function makeRoom(): void {
      const { right, bottom } = area.getBoundingClientRect();
      const [beside, below] = matchMedia("(orientation: landscape)").matches
        ? [right - dialog.offsetLeft, 0]
        : [0, bottom - dialog.offsetTop];
      table.style.margin = `0 ${Math.max(beside, 0)}px ${Math.max(below, 0)}px 0`;
    }
    // A size that changes inside an observer's callback is reported as an error, so it waits a frame.
    let frame = 0;
    const resizes = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(makeRoom);
    });
    resizes.observe(dialog);
    resizes.observe(area);
    makeRoom();
    return () => {
      resizes.disconnect();
      cancelAnimationFrame(frame);
      table.style.margin = "";
    };
  }, []);
}

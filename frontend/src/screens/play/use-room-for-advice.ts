import { untracked } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Table } from "../../table/table.ts";
import { tableOptions } from "../parts/table-options.ts";
import type { PlayController } from "./play-controller.ts";

/** Shortens the table while a hint, a warning or a dead end's notice would lie on any card. */
export function useRoomForAdvice(controller: PlayController): void {
  const { position, paused } = controller.session;
  const isPaused = paused.value;
  useLayoutEffect(() => {
    if (isPaused) return;
    const notices = document.querySelector(".notices") as HTMLElement;
    const arena = document.querySelector(".arena") as HTMLElement;

    function leaveFree(pixels: number): void {
      const { table } = controller;
      const height = pixels > 0 ? `calc(100% - ${Math.ceil(pixels)}px)` : "";
      if (!table || table.root.style.height === height) return;
      table.root.style.height = height;
      table.configure(untracked(tableOptions));
    }

    function makeRoom(): void {
      const { table } = controller;
      const boxes = [...notices.querySelectorAll(".advice")].map((n) => n.getBoundingClientRect());
      const isNeeded = table?.root.style.height || boxes.some((box) => table && covers(box, table));
      // Notices that do not fit scroll within their own box.
      const top = Math.max(
        Math.min(...boxes.map((box) => box.top)),
        notices.getBoundingClientRect().top,
      );
      leaveFree(isNeeded ? arena.getBoundingClientRect().bottom - top : 0);
    }

    // A size that changes inside an observer's callback is reported as an error, so it waits a frame.
    let frame = 0;
    const resizes = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(makeRoom);
    });
    resizes.observe(notices);
    resizes.observe(arena);
    const changes = new MutationObserver(makeRoom);
    changes.observe(notices, { childList: true, subtree: true, characterData: true });
    // The room is given back before the move is drawn, since a later change would cut its flight short.
    const stopFollowing = position.subscribe(() => leaveFree(0));
    return () => {
      resizes.disconnect();
      changes.disconnect();
      cancelAnimationFrame(frame);
      stopFollowing();
      leaveFree(0);
    };
  }, [controller, isPaused]);
}

function covers(box: DOMRect, { root, layout, cardElements }: Table): boolean {
  const { left, top } = root.getBoundingClientRect();
  return [...cardElements.map(({ place }) => place), ...layout.foundations].some(
    ({ x, y }) =>
      top + y + layout.height > box.top &&
      left + x < box.right &&
      left + x + layout.width > box.left,
  );
}

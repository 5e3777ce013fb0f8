import { t } from "@lingui/core/macro";
import type { Move } from "../../engine/notation.ts";
import { isWon } from "../../engine/position.ts";
import { movesAlong } from "../../session/winning-line.ts";
import { settings } from "../../store/settings.ts";
import { afterCards } from "../../table/first-frame.ts";
import type { PlayController } from "./play-controller.ts";

let stopFollowing: (() => void) | undefined;

/** Shows each move of a win in turn, until the player makes a different one. */
export function followSolver({ shown, hints, announcer }: PlayController, win: Move[]): void {
  const nextMove = movesAlong(shown.peek(), win, settings.peek().autoBank);
  const showNext = () => {
    const move = nextMove(shown.peek());
    if (move) return hints.point(move, t`The solver`);
    stop();
    if (!isWon(shown.peek()))
      announcer.showNotice(t`The solver’s win went another way. You can ask again in the menu.`);
  };
  stopFollowing?.();
  // After the move's own announcement, which would otherwise replace this one.
  const stop = shown.subscribe(() => afterCards(() => queueMicrotask(showNext)));
  stopFollowing = stop;
}

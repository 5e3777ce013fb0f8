// Shows the solver's moves on the table.

import { t } from "@lingui/core/macro";
import { formatMove, type Move } from "../../engine/notation.ts";
import { isWon, type Position } from "../../engine/position.ts";
import { restOfLine } from "../../session/winning-line.ts";
import { afterCards } from "../../table/first-frame.ts";
import type { PlayController } from "./play-controller.ts";

const shownMoves = new WeakMap<Position, string>();
const followers = new WeakMap<PlayController, () => void>();

export const isSolversMove = (position: Position, move: Move): boolean =>
  shownMoves.get(position) === formatMove(move);

export function showOneMove(controller: PlayController, move: Move): void {
  followers.get(controller)?.();
  point(controller, move);
}

/** Shows each move of a win in turn, whenever the player is on its line. */
export function showEveryMove(controller: PlayController, win: Move[]): void {
  const { shown, session, hints, announcer } = controller;
  // The first subscription below fits it to automatic banking, at once and at each change.
  let restFrom: (position: Position) => Move[] | undefined = () => win;
  let wasOnLine = true;

  function showNext(saidBefore = ""): void {
    if (followers.get(controller) !== stop) return;
    const move = restFrom(shown.peek())?.[0];
    const isNews = move || (wasOnLine && !isWon(shown.peek()));
    wasOnLine = move !== undefined;
    answerHints(wasOnLine);
    if (!isNews) return;
    if (move) point(controller, move);
    else announcer.showNotice(t`The solver’s win went another way. You can ask again in the menu.`);
    announcer.announce(`${saidBefore} ${announcer.announcement.peek().text}`.trim());
  }

  function stop(): void {
    followers.delete(controller);
    for (const unsubscribe of subscriptions) unsubscribe();
    answerHints(false);
  }

  /** The guide, if it is leading, keeps the Hint button. */
  function answerHints(answers: boolean): void {
    if (answers) hints.instead ??= showNext;
    else if (hints.instead === showNext) hints.instead = undefined;
  }

  followers.get(controller)?.();
  followers.set(controller, stop);
  let last = shown.peek();
  const subscriptions = [
    session.banksAutomatically.subscribe((autoBank) => {
      const rest = restFrom(shown.peek());
      if (rest) restFrom = restOfLine(shown.peek(), rest, autoBank);
    }),
    shown.subscribe((position) => {
      if (position === last) return;
      last = position;
      // After the move's own announcement, so that a screen reader is given both.
      afterCards(() =>
        queueMicrotask(() => position === last && showNext(announcer.announcement.peek().text)),
      );
    }),
  ];
  showNext();
}

function point({ shown, hints }: PlayController, move: Move): void {
  shownMoves.set(shown.peek(), formatMove(move));
  // The next moves that a hint would suggest need not be the solver's.
  hints.point(move, t`The solver`, false);
}

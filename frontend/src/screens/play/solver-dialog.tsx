import { plural, t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { parseMove } from "../../engine/notation.ts";
import { richText } from "../../locale/rich-text.ts";
import { isSealed } from "../../store/game.ts";
import type { Analysis } from "../../sync/analysis.ts";
import { uploadedId } from "../../sync/loop.ts";
import { assistedWarning, Searching, useAnalysis } from "../parts/analysis.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { errorMessage } from "../parts/error-message.tsx";
import { bold } from "../parts/inline.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";
import { ReviewLink } from "./review-link.tsx";
import { showEveryMove, showOneMove } from "./solver-moves.ts";

const answers = () => ({
  winnable: t`<b>Yes.</b> With all cards known, there is a win from here.`,
  lost: t`<b>No.</b> The solver has ruled out every way on from here.`,
  unknown: t`<b>Unknown.</b> The solver found no win in its time, and could not rule one out.`,
});

export function SolverDialog(props: PlayDialogProps) {
  const { game, won } = props.controller.session;
  const [agreed, setAgreed] = useState(game.peek().assistedFrom !== null);
  let body = <Answer {...props} />;
  if (won.value) {
    body = <p>{t`You have already won.`}</p>;
  } else if (isSealed(game.value)) {
    body = <p>{t`The solver does not help in a daily or a race. Ask again once it has closed.`}</p>;
  } else if (!agreed) {
    body = (
      <>
        <p>{assistedWarning()}</p>
        <p class="actions">
          <button type="button" onClick={props.close}>
            {t`Keep playing`}
          </button>
          <button type="button" class="primary" onClick={() => setAgreed(true)}>
            {t`Ask the solver`}
          </button>
        </p>
      </>
    );
  }
  return (
    <Dialog title={t`Can I still win?`} onClose={props.close}>
      {body}
    </Dialog>
  );
}

function Answer(props: PlayDialogProps) {
  const { key } = props.controller.session.game.peek();
  const { analysis, error } = useAnalysis(() => uploadedId(key));
  const verdict = analysis?.verdict;
  const what = verdict ? t`Looking for the last winnable position…` : t`The solver is looking…`;
  return (
    <>
      <p role="status">
        {error !== undefined && errorMessage(error, t`The solver needs a connection.`)}
        {verdict && richText(answers()[verdict], { b: bold })}
      </p>
      {!error && verdict !== "winnable" && <Searching analysis={analysis} what={what} />}
      {verdict && <Offers {...props} analysis={analysis} />}
    </>
  );
}

function Offers({ controller, close, analysis }: PlayDialogProps & { analysis: Analysis }) {
  const { session } = controller;
  const { moves, win, done, last_winnable: lastWinnable } = analysis;
  const closeAnd = (act: () => void) => () => {
    close();
    act();
  };
  const offer = (label: string, act: () => void) => (
    <button type="button" class="primary" ref={focus} onClick={closeAnd(act)}>
      {label}
    </button>
  );
  // The analysis is out of date if another tab has moved since it was requested.
  if (session.logState.value.moves.join() !== moves.join())
    return <p>{t`The cards have moved since.`}</p>;
  if (lastWinnable === moves.length) {
    const rest = win.slice(moves.length).map(parseMove);
    return (
      <p class="actions">
        {offer(t`Show the next move`, () => showOneMove(controller, rest[0]))}
        <button type="button" onClick={closeAnd(() => showEveryMove(controller, rest))}>
          {t`Show every move in turn`}
        </button>
      </p>
    );
  }
  if (!done) return null;
  if (lastWinnable === null) return <p>{t`It found no win from the first position either.`}</p>;
  const undo = plural(
    { count: moves.length - lastWinnable },
    { one: "Undo # move, to where you can win", other: "Undo # moves, to where you can win" },
  );
  return (
    <p class="actions">
      {offer(undo, () => session.undoTo(lastWinnable))}
      <ReviewLink game={session.game.peek()} />
    </p>
  );
}

const focus = (button: HTMLElement | null): void => button?.focus();

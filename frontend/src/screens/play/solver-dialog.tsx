import { useState } from "preact/hooks";
import { parseMove } from "../../engine/notation.ts";
import { pluralize } from "../../session/table-text.ts";
import { isSealed } from "../../store/game.ts";
import type { Analysis } from "../../sync/analysis.ts";
import { uploadedId } from "../../sync/loop.ts";
import { ASSISTED_WARNING, Searching, useAnalysis } from "../parts/analysis.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { errorMessage } from "../parts/error-message.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";
import { ReviewLink } from "./review-link.tsx";

const ANSWERS = {
  winnable: ["Yes.", "With all cards known, there is a win from here."],
  lost: ["No.", "The solver has ruled out every way on from here."],
  unknown: ["Unknown.", "The solver found no win in its time, and could not rule one out."],
};

export function SolverDialog(props: PlayDialogProps) {
  const { game, won } = props.controller.session;
  const [agreed, setAgreed] = useState(game.peek().assistedFrom !== null);
  let body = <Answer {...props} />;
  if (won.value) {
    body = <p>You already have.</p>;
  } else if (isSealed(game.value)) {
    body = <p>The solver does not look at a sealed deal. Ask again once it has closed.</p>;
  } else if (!agreed) {
    body = (
      <>
        <p>{ASSISTED_WARNING}</p>
        <p class="actions">
          <button type="button" onClick={props.close}>
            Keep playing
          </button>
          <button type="button" class="primary" onClick={() => setAgreed(true)}>
            Ask the solver
          </button>
        </p>
      </>
    );
  }
  return (
    <Dialog title="Can I still win?" onClose={props.close}>
      {body}
    </Dialog>
  );
}

function Answer(props: PlayDialogProps) {
  const { key } = props.controller.session.game.peek();
  const { analysis, error } = useAnalysis(() => uploadedId(key));
  const verdict = analysis?.verdict;
  const what = verdict ? "Looking for the last winnable position…" : "The solver is looking…";
  return (
    <>
      <p role="status">
        {error !== undefined && errorMessage(error, "The solver needs a connection.")}
        {verdict && (
          <>
            <b>{ANSWERS[verdict][0]}</b> {ANSWERS[verdict][1]}
          </>
        )}
      </p>
      {!error && verdict !== "winnable" && <Searching analysis={analysis} what={what} />}
      {verdict && <Offers {...props} analysis={analysis} />}
    </>
  );
}

function Offers({ controller, close, analysis }: PlayDialogProps & { analysis: Analysis }) {
  const { session, hints } = controller;
  const { moves, win, done, last_winnable: lastWinnable } = analysis;
  const offer = (label: string, act: () => void) => (
    <button
      type="button"
      class="primary"
      ref={focus}
      onClick={() => {
        close();
        act();
      }}
    >
      {label}
    </button>
  );
  // The analysis is out of date if another tab has moved since it was requested.
  if (session.logState.value.moves.join() !== moves.join())
    return <p>The cards have moved since.</p>;
  if (lastWinnable === moves.length) {
    const show = () => hints.point(parseMove(win[moves.length]), "The solver");
    return <p class="actions">{offer("Show the next move", show)}</p>;
  }
  if (!done) return null;
  if (lastWinnable === null) return <p>It found no win from the first position either.</p>;
  const back = pluralize(moves.length - lastWinnable, "move");
  return (
    <p class="actions">
      {offer(`Undo ${back}, to a proved win`, () => session.undoTo(lastWinnable))}
      <ReviewLink game={session.game.peek()} />
    </p>
  );
}

const focus = (button: HTMLElement | null): void => button?.focus();

import { t } from "@lingui/core/macro";
import { parseMove } from "../../engine/notation.ts";
import { moveText } from "../../session/table-text.ts";
import { ArrowKey } from "../exercise/move-arrows.tsx";
import { lossSentence } from "./chances.ts";
import { gameOf, showLine } from "./move-tree.ts";
import type { OpenChoice, StudyController } from "./study-controller.ts";

interface Props {
  study: StudyController;
  choice: OpenChoice;
}

export const resultTexts = (): Record<NonNullable<OpenChoice["result"]>, string> => ({
  judging: t`The coach is looking at your move…`,
  coachs_move: t`Well done. That is what the coach would play.`,
  as_good: t`Well done. That is about as good as the coach’s move.`,
  undecided: t`That costs nothing, but the choice is still to be made. Go on.`,
  same_move: t`That is the move that you played in the game. Try another.`,
  costly: t`That would lower your chances too. Try another move.`,
  unjudged: t`That is not the coach’s move. It may be as good, but judging it needs a connection.`,
});

/** After a better move, the reason alone would read as a remark on that. */
export const inTheGame = (reason: string): string => t`In the game: ${reason}`;

/** One costly move. The reason would give the answer away, so it comes with the answer. */
export function ChoicePanel({ study, choice }: Props) {
  const { reported, stage, result } = choice;
  const before = gameOf(study.tree.value).positions[reported.number - 1];
  const isTrying = stage === "trying";
  const isAnswered = stage === "found" || stage === "shown";
  const hasBetter = reported.better.length > 0;
  const invitation = isTrying && t`Look for a better move, and play it on the table.`;
  return (
    <>
      <h2>{t`Your choice at move ${{ number: study.gameNumber(reported.number) }}`}</h2>
      <p role="status" class="result">
        {result ? resultTexts()[result] : invitation}
      </p>
      {(stage === "posed" || stage === "shown") && (
        <p>
          <ArrowKey kind="played" />{" "}
          {t`You played: ${{ move: moveText(before, parseMove(reported.move), false) }}.`}{" "}
          {stage === "posed" && lossSentence(reported)}
        </p>
      )}
      {isAnswered && reported.reason && (
        <p class="reason">
          {stage === "found" ? inTheGame(reported.reason.text) : reported.reason.text}
        </p>
      )}
      {stage === "shown" && <BetterLine study={study} choice={choice} />}
      <p class="actions">
        {!isTrying && hasBetter && (
          <button
            type="button"
            class={isAnswered ? "" : "primary"}
            onClick={() => study.tryAgain(reported)}
          >
            {t`Try again from here`}
          </button>
        )}
        {stage !== "shown" && hasBetter && (
          <button type="button" onClick={() => study.showBetter(reported)}>
            {t`Show the better line`}
          </button>
        )}
        <button type="button" onClick={study.closeChoice}>
          {t`Back to the report`}
        </button>
      </p>
    </>
  );
}

function BetterLine({ study, choice: { reported } }: Props) {
  const tree = study.tree.value;
  const start = reported.number - 1;
  const moves = [...gameOf(tree).moves.slice(0, start), ...reported.better];
  const { line } = showLine(tree, "coach", moves, start);
  return (
    <>
      <h3>
        <ArrowKey kind="better" /> {t`The better line`}
      </h3>
      <ol class="steps">
        {reported.better.map((move, step) => (
          <li key={step}>
            <button
              type="button"
              aria-current={line === tree.line && tree.at === start + step && "step"}
              onClick={() => study.showBetter(reported, step)}
            >
              <b>{step + 1}</b> {moveText(line.positions[start + step], parseMove(move), false)}
            </button>
          </li>
        ))}
      </ol>
    </>
  );
}

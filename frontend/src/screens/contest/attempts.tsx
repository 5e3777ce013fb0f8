import { PACK_SIZE } from "../../engine/cards.ts";
import { pluralize } from "../../session/table-text.ts";
import type { Schemas } from "../../sync/api.ts";
import type { Day } from "../../sync/contests.ts";
import { EXCLUSIONS, resultText } from "./text.ts";

type Attempt = Schemas["GameSummary"];

/** The player's attempt at a daily, and one that they began as a guest if it does not count. */
export function Attempts({ daily: { attempt, second_attempt: second, open } }: { daily: Day }) {
  if (!attempt) return null;
  const excluded = attempt.contest?.excluded;
  const resume = open ? "Resume" : "Play on";
  return (
    <>
      <p class="actions">
        <a class={open ? "button primary" : "button"} href={`/games/${attempt.id}`}>
          {attempt.status === "won" ? "See your win" : resume}
        </a>
        <span>{open ? progressText(attempt) : closedText(attempt)}</span>
      </p>
      {excluded && <p class="note">{EXCLUSIONS[excluded]}</p>}
      {second && (
        <p class="note">
          {EXCLUSIONS[second.contest?.excluded ?? "second_attempt"]}{" "}
          <a href={`/games/${second.id}`}>Open the guest’s game</a>
        </p>
      )}
    </>
  );
}

const progressText = ({ most_banked, seq }: Attempt): string =>
  `You have banked ${most_banked} of ${PACK_SIZE} cards, and made ${pluralize(seq, "move")}.`;

function closedText({ contest, status }: Attempt): string {
  const { banked, moves } = contest ?? { banked: 0, moves: 0 };
  const atClose =
    moves === 0
      ? "You made no move before the close."
      : `Your result at the close was ${resultText(banked, moves)}.`;
  const wonLate = status === "won" && banked < PACK_SIZE;
  return wonLate ? `${atClose} You won the game afterwards, too late for the daily.` : atClose;
}

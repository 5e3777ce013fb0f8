import { plural, t } from "@lingui/core/macro";
import { PACK_SIZE } from "../../engine/cards.ts";
import type { Schemas } from "../../sync/api.ts";
import type { Day } from "../../sync/contests.ts";
import { ReviewLink } from "../play/review-link.tsx";
import { exclusionText, resultText } from "./text.ts";

type Attempt = Schemas["GameSummary"];

/** The player's attempt at a daily, and one that they began as a guest if it does not count. */
export function Attempts({ daily: { attempt, second_attempt: second, open } }: { daily: Day }) {
  if (!attempt) return null;
  const excluded = attempt.contest?.excluded;
  const resume = open ? t`Resume` : t`Play on`;
  return (
    <>
      <p class="actions">
        <a class={open ? "button primary" : "button"} href={`/games/${attempt.id}`}>
          {attempt.status === "won" ? t`See your win` : resume}
        </a>
        {attempt.seed !== null && attempt.seq > 0 && <ReviewLink game={attempt} />}
        <span>{open ? progressText(attempt) : closedText(attempt)}</span>
      </p>
      {excluded && <p class="note">{exclusionText(excluded)}</p>}
      {second && (
        <p class="note">
          {exclusionText(second.contest?.excluded ?? "second_attempt")}{" "}
          <a href={`/games/${second.id}`}>{t`Open the guest’s game`}</a>
        </p>
      )}
    </>
  );
}

const progressText = ({ most_banked, seq }: Attempt): string =>
  t`You have banked ${{ banked: most_banked }} of ${{ total: PACK_SIZE }} cards, and made ${plural({ moves: seq }, { one: "# move", other: "# moves" })}.`;

function closedText({ contest, status }: Attempt): string {
  const { banked, moves } = contest ?? { banked: 0, moves: 0 };
  const atClose =
    moves === 0
      ? t`You made no move before the close.`
      : t`Your result at the close was ${{ result: resultText(banked, moves) }}.`;
  const wonLate = status === "won" && banked < PACK_SIZE;
  return wonLate
    ? `${atClose} ${t`You won the game afterwards, too late for the daily.`}`
    : atClose;
}

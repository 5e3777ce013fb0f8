// The costly choices from the player's reports. One leaves the list once it is right at the first try.

import { t } from "@lingui/core/macro";
import { useEffect, useMemo, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import type { Coach } from "../../coach/coach.ts";
import { parseMove } from "../../engine/notation.ts";
import { getVariant } from "../../engine/variants.ts";
import { moveText } from "../../session/table-text.ts";
import { loadMistakes, type Mistake, submitCorrection } from "../../sync/mistakes.ts";
import { ExerciseBoard } from "../exercise/exercise-board.tsx";
import { FindTheMove, positionAfter, type Verdict } from "../exercise/find-the-move.ts";
import { coachFor } from "../parts/coach-answers.ts";
import { inTheGame, resultTexts } from "../study/choice-panel.tsx";
import { judgeTry, nextBetterMove, type TryResult } from "../study/second-try.ts";

const VERDICTS: Partial<Record<TryResult, Verdict>> = {
  coachs_move: "found",
  as_good: "found",
  undecided: "on_the_way",
};

type Coaches = Record<string, Coach | undefined>;

export async function openMistakes() {
  const { results, count } = await loadMistakes();
  const coaches: Coaches = {};
  for (const variant of new Set(results.map((mistake) => mistake.variant))) {
    coaches[variant] = await coachFor(getVariant(variant)).catch(() => undefined);
  }
  return <MistakesScreen first={results} hasMore={count > results.length} coaches={coaches} />;
}

function MistakesScreen(props: { first: Mistake[]; hasMore: boolean; coaches: Coaches }) {
  const [queue, setQueue] = useState(props.first);
  setTitle(t`Your own mistakes`);
  if (queue.length > 0) {
    const [mistake, ...rest] = queue;
    const goOn = (isCorrected: boolean) => setQueue(isCorrected ? rest : [...rest, { ...mistake }]);
    const coach = props.coaches[mistake.variant];
    return <OneMistake mistake={mistake} left={queue.length} coach={coach} goOn={goOn} />;
  }
  const goesOn = props.hasMore && props.first.length > 0;
  return (
    <div class="page narrow">
      <h1>{t`Your own mistakes`}</h1>
      <p class="lede">
        {props.first.length > 0
          ? t`You have found a better move in each of these positions.`
          : props.hasMore
            ? t`The others need a connection.`
            : t`None is waiting. After a game, press Review. The costliest choices that the coach finds will come here, until you get them right.`}
      </p>
      <p class="actions">
        <a class="button primary" href={goesOn ? "/puzzles/mistakes" : "/"}>
          {goesOn ? t`Go on` : t`Play a game`}
        </a>
        <a class="button" href="/puzzles">
          {t`Back to the puzzles`}
        </a>
      </p>
    </div>
  );
}

interface Props {
  mistake: Mistake;
  left: number;
  coach: Coach | undefined;
  goOn(isCorrected: boolean): void;
}

function OneMistake({ mistake, left, coach, goOn }: Props) {
  const { reported, variant, seed, before } = mistake;
  const start = useMemo(
    () => positionAfter({ variant: getVariant(variant), seed }, before),
    [mistake],
  );
  const exercise = useMemo(
    () =>
      new FindTheMove(start, (position, move) => {
        const result = judgeTry({ start, reported }, position, move, coach);
        return { result, verdict: VERDICTS[result] ?? "wrong" };
      }),
    [start],
  );
  const result = exercise.result.value;
  const isCorrected = exercise.isFound && !exercise.neededHelp;
  useEffect(() => void (isCorrected && submitCorrection(mistake.id)), [isCorrected]);
  const showMove = () => {
    const next = nextBetterMove({ start, reported }, exercise.position.value);
    if (next) exercise.point(next);
    else exercise.point(parseMove(reported.better[0]), start);
  };
  const [arrow, reason] = [exercise.arrow.value, reported.reason?.text];
  const sentences = [
    result && resultTexts()[result.result],
    exercise.isFound &&
      (isCorrected
        ? reason && inTheGame(reason)
        : t`It will come again, until you find it without help at the first try.`),
    !result && arrow && `${moveText(exercise.position.value, arrow.move, false)}.`,
    !result &&
      !arrow &&
      t`You played: ${{ move: moveText(start, parseMove(reported.move), false) }}.`,
  ];
  return (
    <ExerciseBoard
      exercise={exercise}
      title={t`Your own mistakes`}
      aside={<span>{t`${{ count: left }} left`}</span>}
      exit="/puzzles"
      task={t`Find a better move than you did in the game.`}
      tone={exercise.isFound ? "right" : result?.verdict === "wrong" ? "wrong" : undefined}
      feedback={sentences.filter(Boolean).join(" ")}
    >
      {exercise.isFound ? (
        <button key="on" type="button" class="gold" onClick={() => goOn(isCorrected)}>
          {t`Go on`}
        </button>
      ) : (
        <button key="show" type="button" onClick={showMove}>
          {t`Show the move`}
        </button>
      )}
    </ExerciseBoard>
  );
}

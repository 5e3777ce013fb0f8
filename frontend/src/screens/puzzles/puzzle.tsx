// One puzzle after another, beginning with the next, the day's, or one from a link.

import { t } from "@lingui/core/macro";
import { useMemo, useState } from "preact/hooks";
import { localAddress } from "../../browser/app-routes.ts";
import { setTitle } from "../../browser/page.ts";
import { formatList } from "../../locale/formats.ts";
import { moveText } from "../../session/table-text.ts";
import { reachable } from "../../sync/loop.ts";
import { attemptResults } from "../../sync/practice.ts";
import { dailyPuzzle, nextPuzzle, puzzleById, submitAttempt } from "../../sync/puzzles.ts";
import type { Puzzle, Theme } from "../../sync/shipped-puzzles.ts";
import { ExerciseBoard } from "../exercise/exercise-board.tsx";
import { ActionButton, useAction } from "../parts/action-button.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { ShareLink } from "../parts/share-link.tsx";
import { PuzzleExercise } from "./puzzle-exercise.ts";
import { countingText, goalText, movesLeftText, themeNames } from "./text.ts";

export const openPuzzle = async (id: string) => <PuzzleScreen first={await puzzleById(id)} />;
export const openNext = async () => <PuzzleScreen first={await nextPuzzle(chosenTheme())} />;
export const openDaily = async () => <PuzzleScreen first={await dailyPuzzle()} isDaily />;

function chosenTheme(): Theme | undefined {
  const theme = new URLSearchParams(location.search).get("theme") ?? "";
  return Object.hasOwn(themeNames(), theme) ? (theme as Theme) : undefined;
}

function PuzzleScreen({ first, isDaily }: { first: Puzzle; isDaily?: boolean }) {
  const [puzzle, setPuzzle] = useState(first);
  const [attempt, setAttempt] = useState<string>();
  const [isSharing, setSharing] = useState(false);
  const path = `/puzzle/${puzzle.id}`;
  const title = isDaily && puzzle === first ? t`Puzzle of the day` : t`Puzzle`;
  const exercise = useMemo(() => {
    // A reload keeps this puzzle.
    if (!isDaily || puzzle !== first)
      history.replaceState(null, "", localAddress(path) + location.search);
    setTitle(title);
    return new PuzzleExercise(puzzle, (moves) => setAttempt(submitAttempt(puzzle.id, moves)));
  }, [puzzle]);
  const action = useAction();
  const goOn = async () => {
    const next = await nextPuzzle(chosenTheme());
    setAttempt(undefined);
    setPuzzle({ ...next });
  };
  const stage = exercise.stage.value;
  const isOver = stage === "solved" || stage === "shown";
  const hasBegun = exercise.line.value.length > 0;
  return (
    <>
      <ExerciseBoard
        exercise={exercise}
        title={title}
        aside={<span>{t`Difficulty ${{ rating: puzzle.rating }}`}</span>}
        exit="/puzzles"
        task={goalText(puzzle.goal)}
        tone={stage === "wrong" ? "wrong" : stage === "solved" ? "right" : undefined}
        feedback={
          <>
            {action.problem || stageText(exercise)}{" "}
            {attempt && stage !== "solving" && <small>{ratingText(attempt)}</small>}
          </>
        }
      >
        {isOver && (
          <ActionButton action={action} work={goOn} class="gold">
            {t`Next puzzle`}
          </ActionButton>
        )}
        {stage === "showing" && (
          <button type="button" class="gold" onClick={exercise.playShown}>
            {t`Play this move`}
          </button>
        )}
        {!isOver && stage !== "showing" && (
          <button type="button" onClick={exercise.showSolution}>
            {attempt ? t`Show the solution` : t`Give up and show it`}
          </button>
        )}
        {(hasBegun || stage === "showing") && (
          <button type="button" onClick={exercise.restart}>
            {t`Start again`}
          </button>
        )}
        {(isOver || !hasBegun) && stage !== "showing" && (
          <button type="button" onClick={() => setSharing(true)}>
            {t`Share`}
          </button>
        )}
      </ExerciseBoard>
      {isSharing && (
        <Dialog title={t`Share this puzzle`} onClose={() => setSharing(false)}>
          <ShareLink path={path} label={t`Link to this puzzle`} />
        </Dialog>
      )}
    </>
  );
}

function stageText({ puzzle, stage, line, arrow, position }: PuzzleExercise): string {
  const made = line.value.length;
  const themes = formatList(puzzle.themes.map((theme) => themeNames()[theme]));
  if (stage.value === "solved") return t`Solved! The idea: ${themes}.`;
  if (stage.value === "shown") return t`That was the solution. The idea: ${themes}.`;
  if (stage.value === "wrong") {
    return t`After that move, ${{ moves: puzzle.goal.moves }} moves are not enough. Try a different move.`;
  }
  if (stage.value === "showing" && arrow.value) {
    const move = moveText(position.value, arrow.value.move, false);
    return t`Move ${{ number: made + 1 }} of ${{ count: puzzle.goal.moves }}: ${move}.`;
  }
  return made > 0 ? movesLeftText(puzzle.goal.moves - made) : countingText();
}

function ratingText(attempt: string): string {
  const result = attemptResults.value[attempt];
  if (!result) return reachable.value ? "" : t`Your rating will follow when you are online.`;
  const { rating, change } = result;
  if (change === null) return t`Your rating: ${rating}. Only a first try is rated.`;
  return t`Your rating: ${rating} (${{ change: change < 0 ? `−${-change}` : `+${change}` }}).`;
}

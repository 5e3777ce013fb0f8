import { plural, t } from "@lingui/core/macro";
import { useEffect, useRef, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { bestRush } from "../../sync/puzzles.ts";
import { type Puzzle, shippedPuzzles } from "../../sync/shipped-puzzles.ts";
import { ExerciseBoard } from "../exercise/exercise-board.tsx";
import { clockTime } from "../parts/clock-time.ts";
import { useTicking } from "../parts/hooks.ts";
import { MISSES, RushController } from "./rush-controller.ts";
import { countingText, goalText, movesLeftText } from "./text.ts";
import { useProgress } from "./use-progress.ts";

export const openRush = async () => <RushScreen puzzles={await shippedPuzzles()} />;

function RushScreen({ puzzles }: { puzzles: Puzzle[] }) {
  const [rush, setRush] = useState<RushController>();
  const best = Math.max(bestRush(useProgress()), rush?.score.value ?? 0);
  const heading = useRef<HTMLHeadingElement>(null);
  const isOver = rush?.isOver.value;
  useEffect(() => void (isOver && heading.current?.focus()), [isOver]);
  setTitle(t`Puzzle rush`);
  if (rush && !isOver) return <Running rush={rush} />;
  return (
    <div class="page narrow">
      <h1 ref={heading} tabIndex={-1}>
        {rush ? scoreText(rush.score.value) : t`Puzzle rush`}
      </h1>
      <p class="lede">
        {!rush
          ? t`Solve as many puzzles as you can in three minutes. They get harder, and three wrong moves end the rush. Your rating does not change.`
          : rush.missed.value.length === MISSES
            ? t`Three wrong moves ended the rush.`
            : t`The time is up.`}
      </p>
      {best > 0 && <p class="note">{t`Your best rush: ${best}`}</p>}
      <p class="actions">
        <button type="button" class="primary" onClick={() => setRush(new RushController(puzzles))}>
          {rush ? t`Try again` : t`Start`}
        </button>
        <a class="button" href="/puzzles">
          {t`Back to the puzzles`}
        </a>
      </p>
      <ul class="links">
        {rush?.missed.value.map((id, index) => (
          <li key={id}>
            <a href={`/puzzle/${id}`}>{t`Look at missed puzzle ${{ number: index + 1 }}`}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}

const scoreText = (count: number): string =>
  plural(count, { one: "You solved one puzzle", other: "You solved # puzzles" });

function Running({ rush }: { rush: RushController }) {
  const exercise = rush.exercise.value;
  const seconds = useTicking(() => rush.secondsLeft, [rush]);
  useEffect(() => void (seconds === 0 && rush.end()), [seconds]);
  const { solvedAtOnce, puzzle } = exercise;
  const [stage, made] = [exercise.stage.value, exercise.line.value.length];
  const progress = made > 0 ? movesLeftText(puzzle.goal.moves - made) : countingText();
  const [solved, missed] = [rush.score.value, rush.missed.value.length];
  return (
    <ExerciseBoard
      exercise={exercise}
      title={t`Puzzle rush`}
      aside={
        <b role="timer" translate={false}>
          {clockTime(seconds)}
        </b>
      }
      exit="/puzzles"
      task={goalText(puzzle.goal)}
      tone={solvedAtOnce === false ? "wrong" : stage === "solved" ? "right" : undefined}
      feedback={
        solvedAtOnce === false ? t`Wrong move.` : stage === "solved" ? t`Solved!` : progress
      }
    >
      <b id="rush-score">{t`Solved: ${solved}. Wrong: ${missed} of ${{ most: MISSES }}.`}</b>
    </ExerciseBoard>
  );
}

import { t } from "@lingui/core/macro";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { formatMove, parseMove } from "../../engine/notation.ts";
import { IRMGARD } from "../../engine/variants.ts";
import { moveText } from "../../session/table-text.ts";
import { Refused } from "../../sync/http.ts";
import { ExerciseBoard } from "../exercise/exercise-board.tsx";
import { FindTheMove, positionAfter, type Verdict } from "../exercise/find-the-move.ts";
import { percent } from "../parts/format.ts";
import { type Lesson, type LessonPosition, lessons, markDone, positionsOf } from "./lessons.ts";

export function openLesson(number: string) {
  const lesson = lessons()[Number(number) - 1];
  if (lesson) return <LessonScreen lesson={lesson} number={Number(number)} />;
  throw new Refused({ code: "not_found", detail: t`There are lessons 1 to 5.` });
}

function exerciseOf({ seed, moves, line }: LessonPosition) {
  const left = [...line];
  const start = positionAfter({ variant: IRMGARD, seed }, moves.match(/\S+/g) ?? []);
  const exercise = new FindTheMove(start, (_, move): { verdict: Verdict } => {
    if (formatMove(move) !== left[0]) return { verdict: "wrong" };
    left.shift();
    return { verdict: left.length > 0 ? "on_the_way" : "found" };
  });
  return {
    exercise,
    showMove: () => exercise.point(parseMove(left[0])),
    isHalfDone: () => left.length < line.length,
  };
}

function LessonScreen({ lesson, number }: { lesson: Lesson; number: number }) {
  const [index, setIndex] = useState(0);
  const positions = positionsOf(lesson);
  const { exercise, showMove, isHalfDone } = useMemo(() => exerciseOf(positions[index]), [index]);
  const [verdict, arrow] = [exercise.result.value?.verdict, exercise.arrow.value];
  const isLast = index === positions.length - 1;
  // Before the next paint, since the player may leave at once.
  useLayoutEffect(
    () => void (isLast && exercise.isFound && markDone(lesson.id)),
    [isLast, verdict],
  );
  setTitle(lesson.title);
  const feedback = {
    wrong: `${t`That is allowed, but not the answer.`} ${isHalfDone() ? t`Move the king that covers other cards into the empty column.` : lesson.nudge}`,
    on_the_way: t`Right. Now the king.`,
    found: praise(lesson, positions[index]),
  };
  const shown = arrow && `${moveText(exercise.position.value, arrow.move, false)}.`;
  const isFinal = number === lessons().length;
  return (
    <ExerciseBoard
      exercise={exercise}
      title={lesson.title}
      aside={<span>{t`${{ number: index + 1 }} of ${{ count: positions.length }}`}</span>}
      exit="/learn"
      task={lesson.task}
      tone={verdict === "wrong" ? "wrong" : verdict && "right"}
      feedback={verdict ? feedback[verdict] : (shown ?? lesson.advice)}
    >
      {!exercise.isFound ? (
        <button key="show" type="button" onClick={showMove}>
          {t`Show the move`}
        </button>
      ) : isLast ? (
        <a class="button gold" href={isFinal ? "/journey" : `/lessons/${number + 1}`}>
          {isFinal ? t`On to the journey` : t`Next lesson`}
        </a>
      ) : (
        <button type="button" class="gold" onClick={() => setIndex(index + 1)}>
          {t`Next position`}
        </button>
      )}
    </ExerciseBoard>
  );
}

function praise({ id }: Lesson, { chances }: LessonPosition): string {
  const [followed, ignored] = chances.map(percent);
  return id === "deepest"
    ? t`Right. Your chance of winning is about ${followed} with that move, and ${ignored} with the other.`
    : t`Right. Your chance of winning is about ${followed} with that done, and ${ignored} if you deal first.`;
}

import "../../style/exercise.css";
import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LiveRegion } from "../play/notices.tsx";
import { ViewerHeader } from "../viewer/viewer-header.tsx";
import type { Exercise } from "./exercise.ts";
import { ExerciseTable } from "./exercise-table.tsx";

interface Props {
  exercise: Exercise;
  title: string;
  /** A figure in the header, such as a clock. */
  aside?: ComponentChildren;
  /** Where "Leave" goes. */
  exit: string;
  task: string;
  feedback: ComponentChildren;
  tone?: "right" | "wrong";
  /** Its buttons. */
  children?: ComponentChildren;
}

const keys = new WeakMap<Exercise, number>();
let lastKey = 0;

/** A table with a task beside it. Each exercise gets a new table, so that no card flies across. */
export function ExerciseBoard({ exercise, title, aside, exit, task, ...props }: Props) {
  if (!keys.has(exercise)) keys.set(exercise, ++lastKey);
  const holding = exercise.input.held.value && t`Now choose where it should go.`;
  const notice = exercise.announcer.notice.value?.text ?? holding;
  const panel = useRef<HTMLElement>(null);
  const focused = document.activeElement;
  useLayoutEffect(() => {
    if (focused && !focused.isConnected) panel.current?.focus({ preventScroll: true });
  });
  // Where large text has to scroll, the verdict on a move matters more than the task.
  useLayoutEffect(() => panel.current?.scrollTo(0, props.tone ? 9999 : 0), [props.tone, exercise]);
  return (
    <div class="play viewer exercise">
      <ViewerHeader title={title}>
        {aside}
        <a href={exit}>{t`Leave`}</a>
      </ViewerHeader>
      <ExerciseTable key={keys.get(exercise)} source={exercise} />
      <div class="notices" aria-hidden="true">
        {notice && <p class="notice passing">{notice}</p>}
      </div>
      <footer>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: It scrolls, so the keyboard must reach it. */}
        <section ref={panel} aria-label={t`Your task`} tabIndex={0}>
          <h2 aria-live="polite">{task}</h2>
          <p class="feedback" role="status" data-tone={props.tone}>
            {props.feedback}
          </p>
        </section>
        <div class="actions">{props.children}</div>
      </footer>
      <LiveRegion announcer={exercise.announcer} />
    </div>
  );
}

// A question to the coach or the solver, which the worker answers in its own time.

import { t } from "@lingui/core/macro";
import { useEffect, useRef } from "preact/hooks";
import { errorMessage } from "../parts/error-message.tsx";
import { isTemporary, useLive } from "../parts/use-live.ts";

const POLL_MS = 700;

export interface Question<Answer> {
  answer?: Answer;
  error?: unknown;
  askAgain(): void;
}

interface Asking<Answer> {
  isWanted: boolean;
  ask(): Promise<Answer>;
  read(): Promise<Answer>;
  isDone(answer: Answer): boolean;
}

/**
 * Asks, and reads until the answer is done. It asks afresh after a failure or a return to the
 * page, since the game may have gone on. Asking twice about the same moves costs nothing.
 */
export function useQuestion<Answer>({ isWanted, ask, read, isDone }: Asking<Answer>) {
  const isWaiting = useRef(false);
  const { value, error, refresh } = useLive(async () => {
    if (!isWanted) return undefined;
    const request = isWaiting.current ? read : ask;
    isWaiting.current = false;
    const answer = await request();
    isWaiting.current = !isDone(answer);
    return answer;
  }, [isWanted]);
  useEffect(() => {
    if (value === undefined || isDone(value) || error !== undefined) return;
    const timer = setTimeout(refresh, POLL_MS);
    return () => clearTimeout(timer);
  }, [value, error]);
  return { answer: value, error, askAgain: refresh } satisfies Question<Answer>;
}

/** A temporary failure is tried again without a button. */
export function QuestionProblem(props: { question: Question<unknown>; offline: string }) {
  const { error, askAgain } = props.question;
  if (error === undefined) return null;
  return (
    <p class="actions">
      <span>{errorMessage(error, props.offline)}</span>
      {!isTemporary(error) && (
        <button type="button" onClick={askAgain}>
          {t`Try again`}
        </button>
      )}
    </p>
  );
}

// Every button that changes something goes through here, so that pressing it twice does it once.

import { useEffect, useRef, useState } from "preact/hooks";
import { v4 as uuid } from "uuid";
import { reachable } from "../../sync/loop.ts";
import { errorMessage } from "./error-message.tsx";
import { isTemporary } from "./use-live.ts";

/** A page that is still here this long after it asked for another was stopped from leaving. */
const LEAVING_MS = 10_000;

/** It may give the address of a page to go to. */
type Work = () => Promise<unknown>;

export interface Action {
  /** Makes the handler of a click or a submit. */
  on(work: Work): (event?: Event) => void;
  /** The same id for the same request until it is answered, so the server can tell a repeat. */
  idFor(request: unknown): string;
  forgetProblem(): void;
  busy: boolean;
  problem: string;
}

/** One action at a time, for a group of buttons. */
export function useAction(needsConnection?: string): Action {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  // State changes only at the next render, which a second press can come before.
  const running = useRef(false);
  const ids = useRef(new Map<string, string>()).current;
  const release = (error?: unknown) => {
    running.current = false;
    setState({ error });
  };
  const finish = (error?: unknown) => {
    if (!isTemporary(error)) ids.clear();
    release(error);
  };

  useEffect(() => {
    const forgetFailure = () => setState((now) => (isTemporary(now.error) ? {} : now));
    // Back can bring this page out of the browser's cache as it was left: busy.
    const restored = (event: PageTransitionEvent) => event.persisted && finish();
    addEventListener("pageshow", restored);
    addEventListener("online", forgetFailure);
    const unsubscribe = reachable.subscribe((isReachable) => isReachable && forgetFailure());
    return () => {
      removeEventListener("pageshow", restored);
      removeEventListener("online", forgetFailure);
      unsubscribe();
    };
  }, []);

  const on: Action["on"] = (work) => async (event) => {
    event?.preventDefault();
    // After a quick answer, a double click's second half lands on whichever button came next.
    if (running.current || (event instanceof MouseEvent && event.detail > 1)) return;
    running.current = true;
    setState({ busy: true });
    try {
      const address = await work();
      if (typeof address !== "string") return finish();
      location.assign(address);
      setTimeout(release, LEAVING_MS);
    } catch (error) {
      finish(error);
    }
  };
  const idFor: Action["idFor"] = (request) => {
    const key = JSON.stringify(request);
    if (!ids.has(key)) ids.set(key, uuid());
    return ids.get(key) as string;
  };
  const problem = state.error === undefined ? "" : errorMessage(state.error, needsConnection);
  const forgetProblem = () => setState(({ busy }) => ({ busy }));
  return { on, idFor, forgetProblem, busy: state.busy ?? false, problem };
}

interface ButtonProps {
  action: Action;
  work: Work;
  children: string;
  class?: string;
  disabled?: boolean;
}

/** A busy one is not disabled, since that would take the keyboard's focus away. */
export const ActionButton = ({ action, work, ...button }: ButtonProps) => (
  <button
    type="button"
    aria-disabled={action.busy || undefined}
    onClick={action.on(work)}
    {...button}
  />
);

export const ActionProblem = ({ action }: { action: Action }) => (
  <p class="problem" role="alert">
    {action.problem}
  </p>
);

// Every button that changes something goes through here, so that pressing it twice does it once.

import { useEffect, useRef, useState } from "preact/hooks";
import { localAddress } from "../../browser/app-routes.ts";
import { newId } from "../../store/ids.ts";
import { reachable } from "../../sync/loop.ts";
import { errorMessage } from "./error-message.tsx";
import { isTemporary } from "./use-live.ts";

/** If the page is still open this long after navigating, the navigation was cancelled. */
const LEAVING_MS = 10_000;

/** If it resolves to a string, the browser navigates to that address. */
type Work = () => Promise<unknown>;

export interface Action {
  /** Makes the handler of a click or a submit. */
  on(work: Work): (event?: Event) => void;
  /** An idempotency key, which stays the same for a request until the server has answered it. */
  idFor(request: unknown): string;
  forgetProblem(): void;
  busy: boolean;
  problem: string;
}

/** One action at a time, for a group of buttons. */
export function useAction(needsConnection?: string): Action {
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  // A ref, because a second press can arrive before the render that updates the state.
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
    // The back-forward cache restores the page with its button still busy.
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
    // Ignore a double click's second click, which may land on a button that has just appeared.
    if (running.current || (event instanceof MouseEvent && event.detail > 1)) return;
    running.current = true;
    setState({ busy: true });
    try {
      const address = await work();
      if (typeof address !== "string") return finish();
      location.assign(localAddress(address));
      setTimeout(release, LEAVING_MS);
    } catch (error) {
      finish(error);
    }
  };
  const idFor: Action["idFor"] = (request) => {
    const key = JSON.stringify(request);
    if (!ids.has(key)) ids.set(key, newId());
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

/** While busy it uses aria-disabled, because `disabled` would remove the keyboard's focus. */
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

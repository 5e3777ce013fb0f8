// Hooks that fetch from the server and keep the result up to date.

import { useEffect, useRef, useState } from "preact/hooks";
import { identity } from "../../store/identity.ts";
import { isRefused, Refused } from "../../sync/http.ts";
import { reachable, sync } from "../../sync/loop.ts";
import { listenTo } from "../../sync/shared-sockets.ts";
import type { Message } from "../../sync/socket.ts";
import { type Loaded, useLoaded } from "./hooks.ts";
import { onPageResume } from "./page-resume.ts";
import { noteServerTime, serverTime } from "./server-clock.ts";

const FIRST_RETRY_MS = 1000;
const LAST_RETRY_MS = 10_000;
const DEADLINE_CHECK_MS = 100;

export interface Live<T> extends Loaded<T> {
  refresh: () => void;
}

/** Whether a retry could succeed. */
export const isTemporary = (error: unknown): boolean =>
  error !== undefined && (!(error instanceof Refused) || isRefused(error, "rate_limited"));

/** Like useLoaded, but refetches after a failure, a sleep, or a change of player or connection. */
export function useLive<T>(load: () => Promise<T>, inputs: unknown[]): Live<T> {
  const [refreshes, setRefreshes] = useState(0);
  const refresh = () => setRefreshes((count) => count + 1);
  const loaded = useLoaded(load, [
    ...inputs,
    refreshes,
    identity.value.id,
    identity.value.name,
    reachable.value,
  ]);
  const retryMs = useRef(FIRST_RETRY_MS);
  useEffect(() => onPageResume(refresh), []);
  useEffect(() => {
    if (!isTemporary(loaded.error)) {
      retryMs.current = FIRST_RETRY_MS;
      return;
    }
    const timer = setTimeout(refresh, retryMs.current);
    retryMs.current = Math.min(2 * retryMs.current, LAST_RETRY_MS);
    return () => clearTimeout(timer);
  }, [loaded]);
  return { ...loaded, refresh };
}

/** Like useLive, but also refetches at each deadline, since the server pushes nothing then. */
export function useLiveUntil<T extends { now: string }>(
  load: () => Promise<T>,
  inputs: unknown[],
  deadlinesOf: (answer: T) => (string | null | undefined)[],
): Live<T> {
  const live = useLive(async () => {
    const answer = await load();
    noteServerTime(answer.now);
    return answer;
  }, inputs);
  const { value: answer, refresh } = live;
  useEffect(() => {
    if (!answer) return;
    const moments = deadlinesOf(answer).map((moment) => Date.parse(moment ?? ""));
    const next = Math.min(...moments.filter((moment) => moment >= Date.parse(answer.now)));
    if (next === Infinity) return;
    // One long timeout would not count the time for which the device sleeps.
    const timer = setInterval(() => {
      if (serverTime() <= next) return;
      clearInterval(timer);
      refresh();
    }, DEADLINE_CHECK_MS);
    return () => clearInterval(timer);
  }, [answer]);
  return live;
}

/**
 * A counter of socket messages, for use as a refetch input. Heartbeats and disconnections count
 * too, so a lost push is made up for.
 */
export function useChanges(...socketPaths: string[]): number {
  const [changes, setChanges] = useState(0);
  useSockets(socketPaths, () => setChanges((count) => count + 1));
  return changes;
}

/** `hear` is called without a message when a socket is lost, and after this page's uploads. */
export function useSockets(paths: string[], hear: (message?: Message) => void): void {
  useEffect(() => {
    if (paths.length === 0) return;
    const stops = paths.map((path) => listenTo(path, hear));
    // The server does not push a guest's results.
    void sync().then(() => hear());
    return () => {
      for (const stop of stops) stop();
    };
  }, [paths.join()]);
}

import { useEffect, useRef, useState } from "preact/hooks";

export interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** Runs `load` when `inputs` change. The previous value is kept while it runs, and if it fails. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const turns = useRef({ asked: 0, shown: 0 }).current;
  useEffect(() => {
    const turn = ++turns.asked;
    // Show any result newer than the last shown: on a slow connection the newest may never arrive.
    const show = (change: (before: Loaded<T>) => Loaded<T>) => {
      if (turn < turns.shown) return;
      turns.shown = turn;
      setLoaded(change);
    };
    load().then(
      (value) => show(() => ({ value })),
      (error) => show(({ value }) => ({ value, error })),
    );
  }, inputs);
  return loaded;
}

/** Reads a value several times a second, and renders when it changes. */
export function useTicking<T>(read: () => T, inputs: unknown[]): T {
  const [value, setValue] = useState(read);
  useEffect(() => {
    setValue(read());
    const timer = setInterval(() => setValue(read()), 250);
    return () => clearInterval(timer);
  }, inputs);
  return value;
}

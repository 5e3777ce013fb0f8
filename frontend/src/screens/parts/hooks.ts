import { useEffect, useState } from "preact/hooks";

interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** The latest answer. The one before stays in view while the next is fetched, or if that fails. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  useEffect(() => {
    let current = true;
    load().then(
      (value) => current && setLoaded({ value }),
      (error) => current && setLoaded(({ value }) => ({ value, error })),
    );
    return () => {
      current = false;
    };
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

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { sync } from "../../sync/loop.ts";
import { LiveSocket } from "../../sync/socket.ts";

interface Loaded<T> {
  value?: T;
  error?: unknown;
}

/** The latest answer. The one before stays in view while the next is fetched, or if that fails. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[]): Loaded<T> {
  const [loaded, setLoaded] = useState<Loaded<T>>({});
  const turns = useRef({ asked: 0, shown: 0 }).current;
  useEffect(() => {
    const turn = ++turns.asked;
    // Waiting for the very latest would show nothing while changes outpace a slow connection.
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

/** Counts from the server's time, so the device's own clock may be wrong. */
export function useSecondsUntil(moment: string, serverNow: string): number {
  const ends = useMemo(
    () => performance.now() + Date.parse(moment) - Date.parse(serverNow),
    [moment, serverNow],
  );
  const read = () => Math.max(0, Math.ceil((ends - performance.now()) / 1000));
  useTicking(read, [ends]);
  return read();
}

/** Counts what the server pushes. Its heartbeats count too, which covers a lost push. */
export function useChanges(socketPath: string): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => {
    const changed = () => setChanges((count) => count + 1);
    const socket = new LiveSocket(socketPath, changed);
    // A guest's own results are not pushed, and this page may be what uploads them.
    void sync().then(changed);
    return () => socket.close();
  }, [socketPath]);
  return changes;
}

import { useTicking } from "./hooks.ts";

let lastHeard: { server: number; wall: number; steady: number } | undefined;

export function noteServerTime(now: string): void {
  lastHeard = { server: Date.parse(now), wall: Date.now(), steady: performance.now() };
}

/** Counts on from the server's last answer, so the device's own clock may be wrong. */
export function serverTime(): number {
  if (!lastHeard) return Date.now();
  // performance.now() stops while a device sleeps, and Date.now() can be set back.
  const passed = Math.max(Date.now() - lastHeard.wall, performance.now() - lastHeard.steady);
  return lastHeard.server + passed;
}

/** Zero once the moment has passed. With no moment, it never comes. */
export function useSecondsUntil(moment: string | null | undefined): number {
  const read = () =>
    moment ? Math.max(0, Math.ceil((Date.parse(moment) - serverTime()) / 1000)) : Infinity;
  useTicking(read, [moment]);
  return read();
}

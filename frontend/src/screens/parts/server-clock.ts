import { useTicking } from "./hooks.ts";

let lastHeard: { server: number; wall: number; steady: number } | undefined;

export function noteServerTime(now: string): void {
  lastHeard = { server: Date.parse(now), wall: Date.now(), steady: performance.now() };
}

/** The server's last reported time plus the time since, so a wrong device clock does no harm. */
export function serverTime(): number {
  if (!lastHeard) return Date.now();
  // performance.now() stops while a device sleeps, and Date.now() can be set back.
  const passed = Math.max(Date.now() - lastHeard.wall, performance.now() - lastHeard.steady);
  return lastHeard.server + passed;
}

/** Seconds until `moment`: 0 once it has passed, and Infinity if there is none. */
export function useSecondsUntil(moment: string | null | undefined): number {
  const read = () =>
    moment ? Math.max(0, Math.ceil((Date.parse(moment) - serverTime()) / 1000)) : Infinity;
  useTicking(read, [moment]);
  return read();
}

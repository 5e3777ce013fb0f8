import { identity } from "../../store/identity.ts";
import { uploads } from "../../sync/practice.ts";
import { lastProgress, type Progress, refreshProgress } from "../../sync/puzzles.ts";
import { useLoaded } from "../parts/hooks.ts";
import { useLive } from "../parts/use-live.ts";

/** The server's figures, or those that it last gave. */
export function useProgress(): Progress | undefined {
  const cached = useLoaded(lastProgress, [identity.value.id]);
  return useLive(refreshProgress, [uploads.value]).value ?? cached.value;
}

import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { type Analysis, analyse } from "../../sync/analysis.ts";

export const assistedWarning = (): string =>
  t`The solver sees the hidden cards, so asking it makes this game assisted. Your result so far stands, but later moves do not count for the leaderboard, and a win is counted separately. A new game on this deal counts as usual.`;

/** Requests the solver's analysis and polls it. `ready` resolves to the game's server id. */
export function useAnalysis(ready: () => Promise<string>) {
  const [state, setState] = useState<{ analysis?: Analysis; error?: unknown }>({});
  useEffect(() => {
    const leaving = new AbortController();
    const listen = async () => {
      for await (const analysis of analyse(await ready(), leaving.signal)) setState({ analysis });
    };
    listen().catch((error) => setState({ error }));
    return () => leaving.abort();
  }, []);
  return state;
}

export function Searching({ analysis, what }: { analysis?: Analysis; what: string }) {
  if (analysis?.done) return null;
  const waiting = analysis && !analysis.solver_is_running;
  return (
    <label class="searching">
      {waiting ? t`The solver is not running just now. Your question is in its queue.` : what}
      <progress value={analysis?.progress || undefined} />
    </label>
  );
}

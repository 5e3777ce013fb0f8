import { useEffect, useState } from "preact/hooks";
import { type Analysis, analyse } from "../../sync/analysis.ts";

export const ASSISTED_WARNING =
  "The solver sees the hidden cards, so asking it makes this game assisted: your result so far stands, later moves do not rank, and a win is counted apart. A fresh game on this seed ranks as usual.";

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
      {waiting ? "The solver is not running just now. Your question is in its queue." : what}
      <progress value={analysis?.progress || undefined} />
    </label>
  );
}

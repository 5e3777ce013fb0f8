import type { Analysis } from "../../sync/analysis.ts";
import { moveNumbers } from "./move-numbers.ts";

type Verdict = NonNullable<Analysis["verdict"]>;
type Bounds = Pick<Analysis, "moves" | "last_winnable" | "first_lost">;

export function verdictAt({ last_winnable, first_lost }: Bounds, position: number): Verdict {
  if (position <= (last_winnable ?? -1)) return "winnable";
  return first_lost !== null && position >= first_lost ? "lost" : "unknown";
}

/** A CSS gradient that colours the slider by each position's verdict. */
export function trackOf({ moves, last_winnable, first_lost }: Bounds): string {
  const upTo = (position: number) => `${(100 * (position + 0.5)) / Math.max(moves.length, 1)}%`;
  const winnable = upTo(last_winnable ?? -1);
  const unknown = upTo((first_lost ?? moves.length + 1) - 1);
  return `linear-gradient(to right, var(--winnable) ${winnable}, var(--unknown) 0 ${unknown}, var(--lost) 0)`;
}

/** Moves are numbered by their index in `log`, which may include undos. */
export function reviewSummary(analysis: Analysis, won: boolean, log = analysis.moves): string {
  const { moves, win, verdict, last_winnable: winnable, first_lost: lost } = analysis;
  if (won) {
    const aside = log.length > moves.length ? `, or ${moves.length} without those undone` : "";
    const found = win.length < moves.length ? `a win in ${win.length}` : "nothing shorter";
    return `You won in ${log.length} moves${aside}. The solver found ${found}.`;
  }
  if (verdict === "winnable") return "This game can still be won.";
  if (lost === 0) return "This deal cannot be won, however it is played.";
  if (winnable === null) return "The solver found no win, even from the start.";
  const numbers = moveNumbers(log);
  if (lost === winnable + 1) return `Move ${numbers[lost]} lost the game.`;
  const after =
    lost === null ? "After that, the solver cannot tell." : `Lost by move ${numbers[lost]}.`;
  return `Proved winnable until move ${numbers[winnable + 1]}. ${after}`;
}

import type { Analysis } from "../../sync/analysis.ts";

type Verdict = NonNullable<Analysis["verdict"]>;
type Bounds = Pick<Analysis, "moves" | "last_winnable" | "first_lost">;

export function verdictAt({ last_winnable, first_lost }: Bounds, position: number): Verdict {
  if (position <= (last_winnable ?? -1)) return "winnable";
  return first_lost !== null && position >= first_lost ? "lost" : "unknown";
}

/** The slider's track. Each position colours the stretch that is nearest to it. */
export function trackOf({ moves, last_winnable, first_lost }: Bounds): string {
  const upTo = (position: number) => `${(100 * (position + 0.5)) / Math.max(moves.length, 1)}%`;
  const winnable = upTo(last_winnable ?? -1);
  const unknown = upTo((first_lost ?? moves.length + 1) - 1);
  return `linear-gradient(to right, var(--winnable) ${winnable}, var(--unknown) 0 ${unknown}, var(--lost) 0)`;
}

export function summaryOf(analysis: Analysis, won: boolean): string {
  const { moves, win, verdict, last_winnable: winnable, first_lost: lost } = analysis;
  if (won) {
    return win.length < moves.length
      ? `Undos aside, you won in ${moves.length} moves. The solver found a win in ${win.length}.`
      : `The solver found nothing shorter than your ${moves.length} moves.`;
  }
  if (verdict === "winnable") return "This game can still be won.";
  if (lost === 0) return "This deal cannot be won, however it is played.";
  if (winnable === null) return "The solver found no win, even from the start.";
  if (lost === winnable + 1) return `Move ${lost} lost the game.`;
  const after = lost === null ? "After that, the solver cannot tell." : `Lost by move ${lost}.`;
  return `Proved winnable until move ${winnable + 1}. ${after}`;
}

import { t } from "@lingui/core/macro";
import type { Analysis } from "../../sync/analysis.ts";
import { moveNumbers } from "./move-numbers.ts";

type Verdict = NonNullable<Analysis["verdict"]>;
type Bounds = Pick<Analysis, "moves" | "last_winnable" | "first_lost">;

export function verdictAt({ last_winnable, first_lost }: Bounds, position: number): Verdict {
  if (position <= (last_winnable ?? -1)) return "winnable";
  return first_lost !== null && position >= first_lost ? "lost" : "unknown";
}

export const verdictText = (verdict: Verdict): string =>
  ({ winnable: t`winnable`, lost: t`lost`, unknown: t`unknown` })[verdict];

/** A CSS gradient that colours the slider by each position's verdict. */
export function trackOf({ moves, last_winnable, first_lost }: Bounds): string {
  const upTo = (position: number) => `${(100 * (position + 0.5)) / Math.max(moves.length, 1)}%`;
  const winnable = upTo(last_winnable ?? -1);
  const unknown = upTo((first_lost ?? moves.length + 1) - 1);
  return `linear-gradient(to right, var(--winnable) ${winnable}, var(--unknown) 0 ${unknown}, var(--lost) 0)`;
}

/** Moves are numbered by their index in `log`, which may include undos. */
export function reviewSummary(
  analysis: Analysis,
  won: boolean,
  log: readonly string[] = analysis.moves,
): string {
  const { moves, win, verdict, last_winnable: winnable, first_lost: lost } = analysis;
  if (won) {
    const [made, kept, best] = [log.length, moves.length, win.length];
    const yours =
      made > kept
        ? t`You won in ${made} moves, or ${kept} without those undone.`
        : t`You won in ${made} moves.`;
    const solvers =
      best < kept ? t`The solver found a win in ${best}.` : t`The solver found nothing shorter.`;
    return `${yours} ${solvers}`;
  }
  if (verdict === "winnable") return t`This game can still be won.`;
  if (lost === 0) return t`This deal cannot be won, however it is played.`;
  if (winnable === null) return t`The solver found no win, even from the start.`;
  const numbers = moveNumbers(log);
  const move = numbers[winnable + 1];
  if (lost === winnable + 1) return t`Move ${move} lost the game.`;
  return lost === null
    ? t`The game could be won until move ${move}. After that, the solver cannot tell.`
    : t`The game could be won until move ${move}. It was lost by move ${{ later: numbers[lost] }}.`;
}

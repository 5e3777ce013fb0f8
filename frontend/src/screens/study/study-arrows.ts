import { parseMove } from "../../engine/notation.ts";
import type { Arrow } from "../exercise/move-arrows.tsx";
import { branchPoint, gameOf } from "./move-tree.ts";
import type { StudyController } from "./study-controller.ts";

/** The moves under discussion. */
export function arrowsOf(study: StudyController): Arrow[] {
  const tree = study.tree.value;
  const { line, at } = tree;
  if (study.playing.value || study.input.held.value) return [];
  const isAtChoice = study.isAtChoice && study.choice.value?.stage !== "trying";
  const showsPlayed = isAtChoice || (study.tab.value === "solver" && line.kind === "game");
  const isAdvice = line.kind !== "game" && line.kind !== "own" && at >= branchPoint(tree);
  const moves = [
    ["played", showsPlayed && gameOf(tree).moves[at]],
    ["better", isAdvice && line.moves[at]],
  ] as const;
  return moves.flatMap(([kind, move]) => (move ? { kind, move: parseMove(move) } : []));
}

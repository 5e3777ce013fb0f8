import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { parseMove } from "../../engine/notation.ts";
import { isWon } from "../../engine/position.ts";
import { moveText } from "../../session/table-text.ts";
import type { Analysis } from "../../sync/analysis.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { Searching } from "../parts/analysis.tsx";
import { gameOf, isInGame, type MoveTree } from "./move-tree.ts";
import { type Question, QuestionProblem } from "./question.tsx";
import type { StudyController } from "./study-controller.ts";
import { reviewSummary, verdictAt, verdictText } from "./timeline.ts";

interface Props {
  study: StudyController;
  question: Question<Analysis>;
  fetchPar(): Promise<string[]>;
}

export const isGameWon = (tree: MoveTree): boolean => {
  const { positions } = gameOf(tree);
  return isWon(positions[positions.length - 1]);
};

/** Nothing is proved of a position that the game and the solver's wins never reached. */
export function verdictOn(tree: MoveTree, analysis: Analysis) {
  if (tree.line.kind === "solver" || tree.line.kind === "par") return "winnable";
  return isInGame(tree) ? verdictAt(analysis, tree.at) : undefined;
}

export function SolverPanel({ study, question, fetchPar }: Props) {
  const { answer: analysis, error } = question;
  const tree = study.tree.value;
  const won = isGameWon(tree);
  const verdict = analysis && verdictOn(tree, analysis);
  const action = useAction(t`The solver needs a connection.`);
  const [hasNoPar, setHasNoPar] = useState(false);
  const watch = (kind: "solver" | "par", moves: string[], from: number) => {
    study.showLine(kind, moves, from);
    study.playing.value = true;
  };
  const watchPar = async () => {
    const moves = await fetchPar();
    setHasNoPar(moves.length === 0);
    if (moves.length > 0) watch("par", moves, 0);
  };
  return (
    <>
      <h2>{t`With all cards known`}</h2>
      {error === undefined && (
        <Searching analysis={analysis} what={t`The solver is going through the game…`} />
      )}
      <div role="status">
        {analysis?.done ? (
          <p>{reviewSummary(analysis, won, study.game.log)}</p>
        ) : (
          <QuestionProblem question={question} offline={t`The solver needs a connection.`} />
        )}
      </div>
      {analysis?.done && !won && <TurningPoint study={study} analysis={analysis} />}
      <p class="actions">
        {analysis?.done && analysis.win.length > 0 && (
          <button
            type="button"
            onClick={() => watch("solver", analysis.win, won ? 0 : (analysis.last_winnable ?? 0))}
          >
            {t`Watch the solver win`}
          </button>
        )}
        <ActionButton action={action} work={watchPar}>
          {t`Watch the par line`}
        </ActionButton>
      </p>
      <p role="status">{hasNoPar && t`The solver has set no par for this deal yet.`}</p>
      <ActionProblem action={action} />
      {verdict && (
        <p>
          <b class="verdict" data-verdict={verdict}>
            {t`The position on the table: ${{ verdict: verdictText(verdict) }}`}
          </b>
        </p>
      )}
      <p class="help">
        {t`The solver sees the hidden cards, so a move that loses here may still have been a good choice. The par line is its shortest win from the start.`}
      </p>
    </>
  );
}

/** At the last position proved winnable, the move played beside one that wins. */
function TurningPoint({ study, analysis }: { study: StudyController; analysis: Analysis }) {
  const { moves, win, last_winnable: place } = analysis;
  if (place === null) return null;
  const tree = study.tree.value;
  const choice = (kind: "game" | "solver", label: string, verdict: string, line: string[]) => (
    <button
      type="button"
      aria-pressed={tree.at === place && tree.line.kind === kind}
      onClick={() => study.showLine(kind, line, place)}
    >
      <b class="verdict" data-verdict={verdict}>
        {label}
      </b>
      {moveText(gameOf(tree).positions[place], parseMove(line[place]), false)}
    </button>
  );
  return (
    <div class="pair">
      {place < moves.length && choice("game", t`You played`, verdictAt(analysis, place + 1), moves)}
      {choice("solver", t`This wins`, "winnable", win)}
    </div>
  );
}

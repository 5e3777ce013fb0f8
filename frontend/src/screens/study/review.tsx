// The page /review/{id}: one of the player's games on the study board, with the coach's report.

import { t } from "@lingui/core/macro";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { isWon } from "../../engine/position.ts";
import { getVariant } from "../../engine/variants.ts";
import { forkAssisted } from "../../session/fork-assisted.ts";
import { type Analysis, askSolver, readAnalysis } from "../../sync/analysis.ts";
import { askCoach, fetchPar, type Report, readReport } from "../../sync/report.ts";
import { loadReviewed, type ReviewedGame, serverId } from "../../sync/reviewed-game.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { ErrorPage } from "../parts/error-message.tsx";
import { localMoment } from "../parts/format.ts";
import { gameName } from "../parts/game-name.ts";
import { isTemporary, useLive } from "../parts/use-live.ts";
import { type Question, QuestionProblem, useQuestion } from "./question.tsx";
import { ReportPanel, reportNeedsConnection } from "./report-panel.tsx";
import { isGameWon, SolverPanel, verdictOn } from "./solver-panel.tsx";
import { StudyBoard } from "./study-board.tsx";
import { StudyController } from "./study-controller.ts";
import { trackOf, verdictText } from "./timeline.ts";

const SEALED_CHECK_MS = 10_000;

export function ReviewScreen({ id }: { id: string }) {
  const { value: game, error, refresh } = useLive(() => loadReviewed(id), [id]);
  const [agreed, setAgreed] = useState(false);
  useEffect(() => {
    // A daily or race closes by the clock, or when the last racer finishes.
    const timer = game?.seed === null ? setTimeout(refresh, SEALED_CHECK_MS) : undefined;
    return () => clearTimeout(timer);
  }, [game]);
  if (error !== undefined && !isTemporary(error)) return <ErrorPage error={error} />;
  if (!game) {
    const question = { error, askAgain: refresh };
    return error === undefined ? null : (
      <NotYet id={id}>
        <QuestionProblem question={question} offline={reportNeedsConnection()} />
      </NotYet>
    );
  }
  setTitle(t`Review of ${{ game: gameName(game) }}`);
  if (game.seed === null) {
    return (
      <NotYet id={id}>
        <p class="lede">
          {game.sealedUntil && !game.isOffline
            ? t`The coach does not help in a daily or a race. You can review this game once that has closed, by ${{ moment: localMoment(game.sealedUntil) }}.`
            : reportNeedsConnection()}
        </p>
      </NotYet>
    );
  }
  if (game.isAtStake && !agreed) return <Consent id={id} agree={() => setAgreed(true)} />;
  return <Asking game={game} reload={refresh} />;
}

const NotYet = ({ id, children }: { id: string; children: ComponentChildren }) => (
  <div class="page narrow">
    <h1>{t`Review`}</h1>
    <div role="status">{children}</div>
    <p class="actions">
      <a class="button" href={`/games/${id}`}>
        {t`Back to the table`}
      </a>
    </p>
  </div>
);

const Consent = ({ id, agree }: { id: string; agree: () => void }) => (
  <div class="page narrow">
    <h1>{t`Give up and review?`}</h1>
    <p class="lede">{t`The coach will show you where the cards were against you, and which choices cost you most.`}</p>
    <p>{t`A review shows better moves and hidden cards, so it makes this game assisted. Your result so far stands, but later moves do not count for the leaderboard, and a win is counted separately. A new game on this deal counts as usual.`}</p>
    <p class="actions">
      <button type="button" class="primary" onClick={agree}>
        {t`Review this game`}
      </button>
      <a class="button" href={`/games/${id}`}>
        {t`Keep playing`}
      </a>
    </p>
  </div>
);

function Asking({ game, reload }: { game: ReviewedGame; reload: () => void }) {
  const [wantsSolver, setWantsSolver] = useState(false);
  const report = useQuestion<Report>({
    isWanted: true,
    ask: async () => askCoach(await serverId(game)),
    read: () => readReport(game.id),
    isDone: ({ status }) => status === "done",
  });
  // The coach refuses a very long game, which the solver can still look at.
  const isRefused = report.error !== undefined && !isTemporary(report.error);
  const analysis = useQuestion<Analysis>({
    isWanted: wantsSolver || isRefused,
    ask: async () => askSolver(await serverId(game)),
    read: () => readAnalysis(game.id),
    isDone: ({ done }) => done,
  });
  // The game may have gone on in another tab, or on another device.
  const seq = game.log.length;
  const latest = Math.max(report.answer?.seq ?? 0, analysis.answer?.seq ?? 0);
  useEffect(() => void (latest > seq && reload()), [latest]);
  useEffect(() => {
    for (const { answer, askAgain } of [report, analysis]) {
      if (answer && answer.seq < seq) askAgain();
    }
  }, [seq, report.answer, analysis.answer]);
  const current = <Answer extends { seq: number }>(question: Question<Answer>) => ({
    ...question,
    answer: question.answer?.seq === seq ? question.answer : undefined,
  });

  // The board shows hidden cards, so it waits until the server has marked the game as assisted.
  if (game.isAtStake && !report.answer && !analysis.answer) {
    return (
      <NotYet id={game.id}>
        {report.error === undefined && <p>{t`Asking the coach…`}</p>}
        <QuestionProblem question={report} offline={reportNeedsConnection()} />
      </NotYet>
    );
  }
  return (
    <Review
      key={game.log.join()}
      game={game}
      report={current(report)}
      analysis={current(analysis)}
      onSolverTab={() => setWantsSolver(true)}
    />
  );
}

interface ReviewProps {
  game: ReviewedGame;
  report: Question<Report>;
  analysis: Question<Analysis>;
  onSolverTab(): void;
}

function Review({ game, report, analysis, onSolverTab }: ReviewProps) {
  const study = useMemo(() => {
    const deal = { variant: getVariant(game.variant), seed: game.seed as string };
    return new StudyController({ deal, log: game.log }, "coach");
  }, []);
  const tree = study.tree.value;
  const isSolverTab = study.tab.value === "solver";
  useEffect(() => void (isSolverTab && onSolverTab()), [isSolverTab]);
  const found = isSolverTab ? analysis.answer : undefined;
  useTurningPoint(study, found);

  const action = useAction();
  const parent = { id: game.id, fork_of: game.forkOf, variant: game.variant, seed: game.seed };
  const playOn = async () => `/games/${(await forkAssisted(parent, study.logAt(tree.at))).id}`;
  const tools = (
    <>
      <ActionButton action={action} work={playOn} disabled={isWon(study.position.value)}>
        {t`Play on from here`}
      </ActionButton>
      <ActionProblem action={action} />
    </>
  );
  const verdict = found && verdictOn(tree, found);
  const track = found && tree.line.kind === "game" ? trackOf(found) : undefined;
  const par = async () => fetchPar(await serverId(game));
  const hasAssistedMoves = game.assistedFrom !== null && game.assistedFrom < game.log.length;
  return (
    <StudyBoard
      study={study}
      title={t`Review of ${{ game: gameName(game) }}`}
      exit={`/games/${game.id}`}
      report={report.answer}
      panels={{
        coach: <ReportPanel study={study} question={report} hasAssistedMoves={hasAssistedMoves} />,
        solver: <SolverPanel study={study} question={analysis} fetchPar={par} />,
      }}
      tools={tools}
      slider={{ track, describe: verdict && verdictText(verdict) }}
    />
  );
}

/** When the solver's answer is first seen, a table that is on the game goes to where it turned. */
function useTurningPoint(study: StudyController, analysis: Analysis | undefined): void {
  const hasGone = useRef(false);
  useEffect(() => {
    if (!analysis?.done || hasGone.current) return;
    hasGone.current = true;
    const tree = study.tree.value;
    if (tree.line.kind !== "game" || study.playing.value || isGameWon(tree)) return;
    study.goToGame(analysis.last_winnable ?? 0);
  }, [analysis]);
}

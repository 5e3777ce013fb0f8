import { t } from "@lingui/core/macro";
import { parseMove } from "../../engine/notation.ts";
import { richText } from "../../locale/rich-text.ts";
import { moveText } from "../../session/table-text.ts";
import type { Report, ReportedMove } from "../../sync/report.ts";
import { bold } from "../parts/inline.tsx";
import { ChanceGraph } from "./chance-graph.tsx";
import { costText, lossSentence, luckSentence, points } from "./chances.ts";
import { ChoicePanel } from "./choice-panel.tsx";
import { backToGame, gameOf, isInGame } from "./move-tree.ts";
import { type Question, QuestionProblem } from "./question.tsx";
import type { StudyController } from "./study-controller.ts";

interface Props {
  study: StudyController;
  report: Report;
}

export function ReportPanel(props: {
  study: StudyController;
  question: Question<Report>;
  hasAssistedMoves: boolean;
}) {
  const { study, question, hasAssistedMoves } = props;
  const { answer: report, error } = question;
  const choice = study.choice.value;
  const caveat = hasAssistedMoves && (
    <p class="help">
      {t`This game is assisted. If the solver showed you a move, that may look like a mistake or like luck here, because the solver knows the hidden cards.`}
    </p>
  );
  if (choice)
    return (
      <>
        <ChoicePanel study={study} choice={choice} />
        {caveat}
      </>
    );
  const isDone = report?.status === "done";
  return (
    <>
      <div role="status">
        {isDone && <h2>{report.summary?.text}</h2>}
        {!isDone && error === undefined && <Waiting report={report} />}
        {!isDone && <QuestionProblem question={question} offline={reportNeedsConnection()} />}
      </div>
      {isDone && report.moves.length > 0 && (
        <>
          {caveat}
          <Findings study={study} report={report} />
        </>
      )}
      {report?.summary?.code === "failed" && (
        <button type="button" onClick={question.askAgain}>
          {t`Try again`}
        </button>
      )}
    </>
  );
}

export const reportNeedsConnection = (): string =>
  t`The coach’s report needs a connection. This page will carry on when you are back online.`;

const Waiting = ({ report }: { report?: Report }) => (
  <label class="searching">
    {!report
      ? t`Asking the coach…`
      : report.worker_is_running
        ? t`Waiting for the coach to go through your game…`
        : t`The coach is not running just now. Your game is in its queue, and you can come back later.`}
    <progress />
  </label>
);

function Findings({ study, report }: Props) {
  const { accuracy, mistakes, moves, undos } = report;
  const tree = study.tree.value;
  const latest = isInGame(tree) ? moves[tree.at - 1] : undefined;
  return (
    <>
      {accuracy !== null && (
        <p class="accuracy">{richText(t`Accuracy: <b>${accuracy}</b> out of 100`, { b: bold })}</p>
      )}
      <ChanceGraph report={report} at={backToGame(tree).at} goTo={study.goToGame} />
      {latest && <LatestMove study={study} reported={latest} />}
      <h3>{t`The costliest choices`}</h3>
      {mistakes.length === 0 ? (
        <p>{t`The coach found no choice that cost you much.`}</p>
      ) : (
        <ol class="choices">
          {mistakes.map((number, index) => (
            <li key={number}>
              <button type="button" onClick={() => study.openChoice(moves[number - 1])}>
                <b aria-hidden="true">{index + 1}</b>
                <span>
                  {playedText(study, moves[number - 1])}{" "}
                  <small>{costText(moves[number - 1].loss)}</small>
                </span>
              </button>
            </li>
          ))}
        </ol>
      )}
      {accuracy === null && (
        <p class="help">{t`There is no accuracy, because you had no choice that mattered.`}</p>
      )}
      {undos > 0 && (
        <p class="help">
          {t`The coach skips the moves that you undid, and ignores what you learnt by undoing them.`}
        </p>
      )}
      <p class="help">
        {t`The coach sees only the cards that you could see. Luck is what the dealt and turned cards did to your chances, and cost is what your choices gave up. One point is one win in a hundred games.`}{" "}
        {t`Over a game they add up, and can pass 100. Accuracy is 100 if no choice cost anything, and falls with the average cost of a choice.`}
      </p>
    </>
  );
}

function playedText(study: StudyController, { number, move }: ReportedMove): string {
  const before = gameOf(study.tree.value).positions[number - 1];
  return t`Move ${{ number: study.gameNumber(number) }}: ${{ move: moveText(before, parseMove(move), false) }}.`;
}

/** What the move that led to the table's position did. It keeps the better move to itself. */
function LatestMove({ study, reported }: { study: StudyController; reported: ReportedMove }) {
  const hasCost = points(reported.loss) > 0;
  return (
    <div class="latest">
      <p>
        <b>{playedText(study, reported)}</b> {hasCost && lossSentence(reported)}{" "}
        {points(reported.luck) !== 0 && luckSentence(reported)}
      </p>
      {hasCost && reported.better.length > 0 && (
        <button type="button" onClick={() => study.openChoice(reported)}>
          {t`Look at this choice`}
        </button>
      )}
    </div>
  );
}

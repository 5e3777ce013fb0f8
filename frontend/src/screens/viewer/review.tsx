import { t } from "@lingui/core/macro";
import { useEffect, useMemo, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { parseMove } from "../../engine/notation.ts";
import type { Position } from "../../engine/position.ts";
import type { Deal } from "../../engine/seeds.ts";
import { getVariant } from "../../engine/variants.ts";
import { forkAssisted } from "../../session/open-game.ts";
import { moveText } from "../../session/table-text.ts";
import type { Analysis } from "../../sync/analysis.ts";
import { answerTo, api, gamePath, type Schemas } from "../../sync/api.ts";
import { sync } from "../../sync/loop.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { assistedWarning, Searching, useAnalysis } from "../parts/analysis.tsx";
import { ErrorPage } from "../parts/error-message.tsx";
import { gameName } from "../parts/game-name.ts";
import { useLive } from "../parts/use-live.ts";
import { logUpTo } from "./move-numbers.ts";
import { PlaybackControls, useCursor } from "./playback-controls.tsx";
import { positionsOf } from "./positions.ts";
import { ReadOnlyTable } from "./read-only-table.tsx";
import { reviewSummary, trackOf, verdictAt, verdictText } from "./timeline.ts";

type Game = Schemas["Game"];

export async function openReview(id: string) {
  await sync();
  const game = await answerTo(api.GET("/api/v1/games/{game_id}", gamePath(id)));
  setTitle(t`Review of ${{ game: gameName(game) }}`);
  return <Consent game={game} />;
}

/**
 * Asks before a review marks the game as assisted. There is no need if it already is, is won, or is
 * sealed, which the server refuses to review.
 */
function Consent({ game }: { game: Game }) {
  const needless = game.assisted_from !== null || game.status === "won" || game.seed === null;
  const [agreed, setAgreed] = useState(needless);
  if (agreed) return <Asking game={game} />;
  return (
    <div class="page narrow">
      <h1>{t`Give up and review?`}</h1>
      <p class="lede">{t`The solver will look for the move after which the game could no longer be won.`}</p>
      <p>{assistedWarning()}</p>
      <p class="actions">
        <button type="button" class="primary" onClick={() => setAgreed(true)}>
          {t`Review this game`}
        </button>
        <a class="button" href={`/games/${game.id}`}>
          {t`Keep playing`}
        </a>
      </p>
    </div>
  );
}

function Asking({ game }: { game: Game }) {
  const { analysis, error } = useAnalysis(async () => game.id);
  const seq = analysis?.seq;
  // Fetched after the analysis, so that it is at least as long as the log that was analysed.
  const { value: log } = useLive(
    async () => (seq === undefined ? seq : fetchLog(game.id, seq)),
    [seq],
  );
  if (error) return <ErrorPage error={error} />;
  return analysis && log ? <Review game={game} analysis={analysis} log={log} /> : null;
}

async function fetchLog(id: string, length: number): Promise<string[]> {
  const { moves } = await answerTo(api.GET("/api/v1/games/{game_id}/moves", gamePath(id)));
  return moves.slice(0, length);
}

function Review({ game, analysis, log }: { game: Game; analysis: Analysis; log: string[] }) {
  const deal: Deal = { variant: getVariant(game.variant), seed: game.seed as string };
  const { moves, win, done, last_winnable: lastWinnable } = analysis;
  const won = game.status === "won";
  const [whose, setWhose] = useState<"player" | "solver">("player");
  const line = whose === "player" ? moves : win;
  const positions = useMemo(() => positionsOf(deal, line), [line.join()]);
  const cursor = useCursor(line.length);
  const turningPoint = won ? 0 : lastWinnable;
  useEffect(() => {
    if (!cursor.playing) cursor.goTo(done ? (turningPoint ?? 0) : moves.length);
  }, [done]);

  const atTurningPoint = done && !won && cursor.at === turningPoint;
  const next = line[cursor.at];
  const marked = useMemo(
    () => (atTurningPoint && next ? parseMove(next) : undefined),
    [atTurningPoint, next],
  );
  const verdict = whose === "player" ? verdictAt(analysis, cursor.at) : "winnable";
  const show = (chosen: typeof whose, playing: boolean) => () => {
    setWhose(chosen);
    cursor.goTo(turningPoint ?? 0);
    cursor.setPlaying(playing);
  };
  const logAt = (place: number) =>
    logUpTo(log, line, whose === "player" ? moves.length : (turningPoint ?? 0), place);
  const action = useAction();
  const playOn = async () => `/games/${(await forkAssisted(game, logAt(cursor.at))).id}`;

  return (
    <ReadOnlyTable
      title={t`Review of ${{ game: gameName(game) }}`}
      links={
        <>
          <b class="verdict" data-verdict={verdict}>
            {whose === "solver" ? t`The solver’s moves` : verdictText(verdict)}
          </b>
          <a href={`/games/${game.id}`}>{t`Leave`}</a>
        </>
      }
      position={positions[cursor.at]}
      marked={marked}
      spoken={!cursor.playing}
    >
      <div class="findings">
        <Searching analysis={analysis} what={t`The solver is going through the game…`} />
        <p role="status">{done && reviewSummary(analysis, won, log)}</p>
        {done && !won && turningPoint !== null && (
          <div class="pair">
            {turningPoint < moves.length && (
              <Choice
                label={t`You played`}
                verdict={verdictAt(analysis, turningPoint + 1)}
                position={positions[turningPoint]}
                move={moves[turningPoint]}
                chosen={atTurningPoint && whose === "player"}
                onClick={show("player", false)}
              />
            )}
            <Choice
              label={t`This wins`}
              verdict="winnable"
              position={positions[turningPoint]}
              move={win[turningPoint]}
              chosen={atTurningPoint && whose === "solver"}
              onClick={show("solver", false)}
            />
          </div>
        )}
        {done && (
          <p class="actions">
            {cursor.at < line.length || (!won && whose === "player") ? (
              <ActionButton action={action} work={playOn}>
                {t`Play on from here`}
              </ActionButton>
            ) : null}
            {win.length > 0 && (
              <button type="button" onClick={show("solver", true)}>
                {t`Watch the solver win`}
              </button>
            )}
            {won && whose === "solver" && (
              <button type="button" onClick={show("player", false)}>
                {t`Your game`}
              </button>
            )}
          </p>
        )}
        {action.problem && <ActionProblem action={action} />}
        {log.length > moves.length && whose === "player" && (
          <p>{t`Moves that you undid are skipped, so some numbers are too.`}</p>
        )}
      </div>
      <PlaybackControls
        cursor={cursor}
        track={whose === "player" ? trackOf(analysis) : "var(--winnable)"}
        describe={verdictText(verdict)}
        numberAt={(place) => logAt(place).length}
      />
    </ReadOnlyTable>
  );
}

interface ChoiceProps {
  label: string;
  verdict: string;
  position: Position;
  move: string;
  chosen: boolean;
  onClick: () => void;
}

const Choice = ({ label, verdict, position, move, chosen, onClick }: ChoiceProps) => (
  <button type="button" aria-pressed={chosen} onClick={onClick}>
    <b class="verdict" data-verdict={verdict}>
      {label}
    </b>
    {moveText(position, parseMove(move), false)}
  </button>
);

import "../../style/win.css";
import { t } from "@lingui/core/macro";
import { LEVELS, levelOf, starsOf } from "../../stats/stars.ts";
import { countUndos } from "../../store/game.ts";
import { drawDeal } from "../../sync/deal-pool.ts";
import { raceOf, resultsPage } from "../../sync/topics.ts";
import { nextStarText, Stars } from "../journey/stars.tsx";
import { clockTime } from "../parts/clock-time.ts";
import { Dialog } from "../parts/dialog.tsx";
import { lazy } from "../parts/lazy.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";
import { ReviewLink } from "./review-link.tsx";
import { unrankedText } from "./unranked-text.ts";
import { useRoomForDialog } from "./use-room-for-dialog.ts";

const WinRank = lazy(async () => (await import("../contest/win-rank.tsx")).WinRank);

export function WinDialog({ controller: { session }, start, close }: PlayDialogProps) {
  useRoomForDialog();
  const game = session.game.value;
  const { variant } = session.position.value;
  const { seed, log } = game;
  const race = raceOf(game.topic);
  const isDaily = game.topic !== null && !race;
  const level = levelOf(game);
  const next = level && LEVELS[level.number];
  const undos = countUndos(log);
  const figures = [
    [t`Time`, clockTime(game.elapsed)],
    [t`Moves`, log.length],
    [undos === 1 ? t({ message: "Undo", context: "after the number 1" }) : t`Undos`, undos],
  ];
  return (
    <Dialog title={t`You won`} class="win docked" onClose={close}>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {level && (
        <p class="earned">
          <Stars count={starsOf(game, level)} />{" "}
          {t`Journey: deal ${{ number: level.number }} of 100.`}{" "}
          {nextStarText(starsOf(game, level), level)}
        </p>
      )}
      <p class="rank" role="status">
        {unrankedText(game) ?? <WinRank game={game} />}
      </p>
      <p class="actions">
        {race && (
          <a class="button primary" autofocus href={`/races/${race}`}>
            {t`Results and rematch`}
          </a>
        )}
        {isDaily && (
          <a class="button primary" autofocus href={resultsPage(game)}>
            {t`See your result`}
          </a>
        )}
        <button
          type="button"
          class={game.topic ? "" : "primary"}
          autofocus={!game.topic}
          onClick={() => start(next ? { variant, seed: next.seed } : drawDeal(variant))}
        >
          {next ? t`Play deal ${{ number: next.number }}` : t`New game`}
        </button>
        {seed !== null && (
          <button type="button" onClick={() => start({ variant, seed })}>
            {t`Play again`}
          </button>
        )}
        {!game.topic && (
          <a class="button" href={level ? "/journey" : resultsPage(game)}>
            {level ? t`The journey` : t`Leaderboard`}
          </a>
        )}
        {seed !== null && <ReviewLink game={game} />}
      </p>
    </Dialog>
  );
}

import "../../style/win.css";
import { t } from "@lingui/core/macro";
import { countUndos } from "../../store/game.ts";
import { drawDeal } from "../../sync/deal-pool.ts";
import { raceOf, resultsPage } from "../../sync/leaderboards.ts";
import { Dialog } from "../parts/dialog.tsx";
import { clockTime } from "../parts/format.ts";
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
      <p class="rank" role="status">
        {unrankedText(game) ?? <WinRank game={game} />}
      </p>
      <p class="actions">
        {race && (
          <a class="button primary" autofocus href={`/races/${race}`}>
            {t`Results and rematch`}
          </a>
        )}
        <button
          type="button"
          class={race ? "" : "primary"}
          autofocus={!race}
          onClick={() => start(drawDeal(variant))}
        >
          {t`New game`}
        </button>
        {seed !== null && (
          <button type="button" onClick={() => start({ variant, seed })}>
            {t`Play again`}
          </button>
        )}
        {!race && (
          <a class="button" href={resultsPage(game)}>
            {t`Leaderboard`}
          </a>
        )}
        {seed !== null && <ReviewLink game={game} />}
      </p>
    </Dialog>
  );
}

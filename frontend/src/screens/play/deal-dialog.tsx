import { t } from "@lingui/core/macro";
import { richText } from "../../locale/rich-text.ts";
import { levelOf } from "../../stats/stars.ts";
import { raceOf, resultsPage } from "../../sync/topics.ts";
import { Dialog } from "../parts/dialog.tsx";
import { localMoment } from "../parts/format.ts";
import { gameName } from "../parts/game-name.ts";
import { ShareLink } from "../parts/share-link.tsx";
import type { PlayDialogProps } from "./dialogs.tsx";
import { ReviewLink } from "./review-link.tsx";
import { WatchLinkControls } from "./watch-link.tsx";

export function DealDialog({ controller: { session }, start, close }: PlayDialogProps) {
  const game = session.game.value;
  const { variant } = session.position.value;
  const { seed, sealedUntil } = game;
  const level = levelOf(game);
  return (
    <Dialog title={gameName(game)} onClose={close}>
      {seed === null ? (
        <p>{t`The cards of this deal are secret. Its number is published on ${{ moment: localMoment(sealedUntil as string) }}.`}</p>
      ) : (
        <>
          <p>
            {richText(t`Deal number <b>${seed}</b> gives everyone the same cards, every time.`, {
              b: (text) => <b class="seed">{text}</b>,
            })}
          </p>
          <ShareLink path={`/play/${variant.id}/${seed}`} label={t`Link to this deal`} />
        </>
      )}
      {level && (
        <p>
          <a href={`/journey/${level.number}`}>
            {t`This is deal ${{ number: level.number }} of the journey. Its par is ${{ par: level.par }} moves.`}
          </a>
        </p>
      )}
      <p class="actions">
        <a class="button" href={resultsPage(game)}>
          {raceOf(game.topic) ? t`Standings` : t`Leaderboard`}
        </a>
        {seed !== null && (
          <button type="button" onClick={() => start({ variant, seed })}>
            {t`Play again`}
          </button>
        )}
        {seed !== null && game.log.length > 0 && <ReviewLink game={game} />}
      </p>
      {seed !== null && <WatchLinkControls game={game} />}
    </Dialog>
  );
}

import { t } from "@lingui/core/macro";
import "../../style/contest.css";
import { computed, signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { isSealed, type StoredGame } from "../../store/game.ts";
import { identity, isMine } from "../../store/identity.ts";
import { endLink, fetchLink, moveLink, startLink, type WatchLink } from "../../sync/watch-link.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { ShareLink } from "../parts/share-link.tsx";
import { useLive } from "../parts/use-live.ts";
import type { PlayController } from "./play-controller.ts";

const stoppingNeedsConnection = () => t`Your link stays open until you stop it while online.`;
const whyEnded = (game: StoredGame) =>
  isSealed(game)
    ? t`Sharing has stopped, because nobody may watch a daily or a race.`
    : t`Sharing has stopped, because your link was for an earlier game.`;

/** The last link that the server reported. It is module state because a link outlives a game. */
const lastKnown = signal<{ player: string | null; link: WatchLink } | null>(null);
const watchKey = computed(() =>
  lastKnown.value?.player === identity.value.id ? lastKnown.value.link.key : null,
);
/** Incremented when the player starts or stops sharing, to fetch the link again. */
const changes = signal(0);

function remember(link: WatchLink): void {
  lastKnown.value = { player: identity.value.id, link };
}

const change = (request: () => Promise<WatchLink>) => () =>
  request()
    .then(remember)
    .finally(() => changes.value++);

/** Points the player's watch link at the current game, and says that others can watch. */
export function SharingBar({ controller }: { controller: PlayController }) {
  const game = controller.session.game.value;
  const [ended, setEnded] = useState("");
  const { value: link } = useLive(async () => {
    const found = await fetchLink();
    if (!found.key || found.game === game.id || document.hidden || !isMine(game)) return found;
    const moved = await moveLink(game);
    if (!moved.key) setEnded(whyEnded(game));
    return moved;
  }, [game.id, changes.value]);
  useEffect(() => {
    if (link) remember(link);
    if (link?.key) setEnded("");
  }, [link]);
  if (watchKey.value) return <Shared covered={controller.openDialog.value !== null} />;
  if (!ended) return null;
  return (
    <section class="table-bar sharing" aria-label={t`Sharing`}>
      <p role="status">{ended}</p>
      <button type="button" onClick={() => setEnded("")}>
        {t`OK`}
      </button>
    </section>
  );
}

function Shared({ covered }: { covered: boolean }) {
  const action = useAction(stoppingNeedsConnection());
  return (
    <section class="table-bar sharing" aria-label={t`Sharing`} data-covered={covered}>
      <p role="status">{t`Others can watch you play.`}</p>
      <ActionButton action={action} work={change(endLink)}>
        {t`Stop sharing`}
      </ActionButton>
      <ActionProblem action={action} />
    </section>
  );
}

export function WatchLinkControls({ game }: { game: StoredGame }) {
  const key = watchKey.value;
  const action = useAction(key ? stoppingNeedsConnection() : t`Sharing needs a connection.`);
  // If the link changed, a request that seemed to fail did succeed, so its error is cleared.
  useEffect(action.forgetProblem, [key]);
  return (
    <div class="actions apart">
      {key && (
        <>
          <span>{t`Anyone with this link can watch you play, in this game and your next ones.`}</span>
          <ShareLink path={`/watch/${key}`} label={t`Link to watch this game`} />
        </>
      )}
      <ActionButton action={action} work={change(key ? endLink : () => startLink(game))}>
        {key ? t`Stop sharing` : t`Let others watch`}
      </ActionButton>
      <ActionProblem action={action} />
    </div>
  );
}

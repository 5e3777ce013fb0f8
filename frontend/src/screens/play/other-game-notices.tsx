// Notices about who is playing, and about games that are not on the table.

import { plural, t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { currentPath } from "../../browser/app-routes.ts";
import { accountPath } from "../../browser/page.ts";
import type { Session } from "../../session/session.ts";
import { isSealed, type StoredGame } from "../../store/game.ts";
import { allGames, forgetConflict, onGameChange } from "../../store/games.ts";
import { identity, isMine } from "../../store/identity.ts";
import { isOrphaned, isWaitingForOwner, resolveOrphaned } from "../../sync/left-games.ts";
import { reachable, sync } from "../../sync/loop.ts";
import { departures, nameAtLoad } from "../../sync/owners.ts";
import { declineGame, unfinishedElsewhere } from "../../sync/unfinished.ts";
import { gameName } from "../parts/game-name.ts";
import { useLoaded } from "../parts/hooks.ts";
import { Notice, NoticeButton } from "./notice.tsx";

export function OtherGameNotices({ session }: { session: Session }) {
  const { key } = session.game.peek();
  const [changes, setChanges] = useState(0);
  useEffect(() => onGameChange((changed) => changed === key || setChanges((n) => n + 1)), [key]);
  const { value: games = [] } = useLoaded(allGames, [identity.value, departures.value, changes]);
  const [waiting, orphaned] = [games.filter(isWaitingForOwner), games.filter(isOrphaned)];
  const diverged = games.find((game) => isMine(game) && game.conflict && game.key !== key);
  return (
    <>
      {identity.value.name !== nameAtLoad && <SignedIn session={session} />}
      {waiting.length > 0 && (
        <Notice
          text={plural(
            { count: waiting.length },
            {
              one: `# game here will upload when ${{ name: waiting[0].owner.name }} signs in.`,
              other: `# games here will upload when ${{ name: waiting[0].owner.name }} signs in.`,
            },
          )}
        >
          <a class="button" href={accountPath("login")}>
            {t`Sign in`}
          </a>
        </Notice>
      )}
      {orphaned.length > 0 && <OrphanedGames games={orphaned} />}
      {diverged && <Diverged key={diverged.key} game={diverged} />}
      <Unfinished session={session} />
    </>
  );
}

/** With large text the header has no room for the name. It shows until the next move. */
function SignedIn({ session }: { session: Session }) {
  const [first] = useState(session.game.peek());
  const hasMoved = useComputed(() => session.game.value.log.length !== first.log.length).value;
  const { name } = identity.value;
  return name && !hasMoved ? <Notice text={t`You are signed in as ${name}.`} /> : null;
}

function OrphanedGames({ games }: { games: StoredGame[] }) {
  const settle = (keep: boolean) => async () => {
    await resolveOrphaned(keep);
    await sync();
  };
  const { name } = games[0].owner;
  const count = games.length;
  const text = name
    ? t`An earlier account called ${name} played ${plural(count, { one: "# game", other: "# games" })} here, and the server no longer knows it.`
    : t`This browser has forgotten the guest who played ${plural(count, { one: "# game", other: "# games" })} here.`;
  return (
    <Notice text={text}>
      <NoticeButton label={t`Keep as mine`} onClick={settle(true)} />
      <NoticeButton label={t`Delete`} onClick={settle(false)} />
    </Notice>
  );
}

function Diverged({ game }: { game: StoredGame }) {
  const name = gameName(game);
  const text =
    game.conflict === "forked"
      ? t`Another device took ${name} a different way. Your moves here are now a game of their own.`
      : t`Another device took ${name} a different way. The moves that reached the server first stand.`;
  return (
    <Notice text={text} onClose={() => forgetConflict(game.key)}>
      <a class="button" href={`/games/${game.id}`}>
        {t`Open it`}
      </a>
    </Notice>
  );
}

/** Offers an unfinished game from another device, until the player moves in this one. */
function Unfinished({ session }: { session: Session }) {
  const [first] = useState(session.game.peek());
  const isWelcome = useComputed(() => {
    const { length } = session.game.value.log;
    const isWanted = length === 0 || currentPath() === "/";
    return isWanted && !isSealed(first) && length === first.log.length;
  }).value;
  const [declined, setDeclined] = useState(false);
  const { value: game } = useLoaded(
    async () => (isWelcome && reachable.value ? unfinishedElsewhere() : undefined),
    [identity.value, reachable.value],
  );
  if (!game || !isWelcome || declined) return null;
  const decline = () => {
    declineGame(game);
    setDeclined(true);
  };
  return (
    <Notice
      text={t`You have an unfinished game: ${{ name: gameName(game) }}, after ${plural({ count: game.seq }, { one: "# move", other: "# moves" })}.`}
      onClose={decline}
    >
      <a class="button" href={`/games/${game.id}`}>
        {t`Resume it`}
      </a>
    </Notice>
  );
}

// Notices about what is keeping the game on the table from being saved.

import { t } from "@lingui/core/macro";
import { useComputed } from "@preact/signals";
import type { Session } from "../../session/session.ts";
import { hasUnsent, isSealed, type StoredGame } from "../../store/game.ts";
import { dropDamagedRows, forgetConflict } from "../../store/games.ts";
import { isMine } from "../../store/identity.ts";
import { foundDamage, gamesUnsaved, settingsUnsaved } from "../../store/storage-problems.ts";
import { transfersAreMissing } from "../../sync/load-transfers.ts";
import { failures, reachable } from "../../sync/loop.ts";
import { departures } from "../../sync/owners.ts";
import { raceOf } from "../../sync/topics.ts";
import { Notice } from "./notice.tsx";

/** An unsealed game can be played without the server, so a brief failure gets no notice. */
const FAILURES_WORTH_TELLING = 3;

const conflictTexts = () => ({
  forked: t`Another device took this game a different way. Your moves here are now a game of their own.`,
  overruled: t`Another device moved first, so the cards are now as the server has them.`,
});

export function SaveProblems({ session }: { session: Session }) {
  const full = session.logFullMessage.value;
  const server = useComputed(() => serverProblem(session.game.value)).value;
  const conflict = useComputed(() => session.game.value.conflict).value;
  const { key } = session.game.peek();
  return (
    <>
      <StorageProblem />
      {full && <Notice text={full} />}
      {server && <Notice key={server} text={server} />}
      {conflict && <Notice text={conflictTexts()[conflict]} onClose={() => forgetConflict(key)} />}
    </>
  );
}

/** Shows only the most serious storage problem. */
function StorageProblem() {
  if (gamesUnsaved.value) {
    const text = t`This game is not saved on this device: the browser’s storage is blocked or full.`;
    return <Notice key="games" text={text} />;
  }
  if (settingsUnsaved.value) {
    const text = t`Settings are not saved on this device: the browser’s storage is blocked or full.`;
    return <Notice key="settings" text={text} />;
  }
  if (!foundDamage.value) return null;
  const dismiss = async () => {
    await dropDamagedRows();
    foundDamage.value = false;
  };
  const text = t`Something stored on this device was damaged. Games on the server are not affected.`;
  return <Notice key="damage" text={text} onClose={dismiss} />;
}

function serverProblem(game: StoredGame): string | null {
  if (game.refused) return t`The server will not take this game. ${{ reason: game.refused }}`;
  if (!isMine(game)) {
    const hasExpired = game.owner.id === departures.value.expired;
    return hasExpired
      ? t`You are signed out. Moves in this game wait here for ${{ name: game.owner.name ?? "" }}.`
      : null;
  }
  if (!reachable.value) {
    if (!isSealed(game)) return null;
    return raceOf(game.topic)
      ? t`A race needs a connection to turn cards. It will carry on when you are back.`
      : t`The daily needs a connection to turn cards. It will carry on when you are back.`;
  }
  // Another notice offers a reload for that.
  if (transfersAreMissing.value) return null;
  const failed = hasUnsent(game) ? (failures.value[game.key] ?? 0) : 0;
  const isWorthTelling = isSealed(game)
    ? failed > 0
    : failed >= FAILURES_WORTH_TELLING && !gamesUnsaved.value;
  return isWorthTelling
    ? t`The server is not taking this game’s moves just now. They will be sent again.`
    : null;
}

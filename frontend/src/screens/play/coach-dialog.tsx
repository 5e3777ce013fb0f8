import { t } from "@lingui/core/macro";
import { isSealed, type StoredGame } from "../../store/game.ts";
import { catchUp, reachable } from "../../sync/loop.ts";
import { coachFor } from "../parts/coach-answers.ts";
import { Dialog } from "../parts/dialog.tsx";
import { useLoaded } from "../parts/hooks.ts";
import type { PlayDialogProps } from "./dialogs.tsx";
import { loadAdvice } from "./load-advice.ts";

/** Says what "Coach me" does to a game, and then turns it on. */
export function CoachDialog({ controller: { session }, close }: PlayDialogProps) {
  const { variant } = session.position.peek();
  // A game is not marked for help that cannot be given.
  const { value: coach, error } = useLoaded(() => coachFor(variant), [reachable.value]);
  const start = () => {
    close();
    if (session.won.peek()) return;
    session.change(withCoach);
    catchUp(session.game.peek().key);
    loadAdvice();
  };
  return (
    <Dialog title={t`Coach me`} onClose={close}>
      <p>{t`The coach shows your chances as you play, and warns you before a costly move. It sees only the cards that you see.`}</p>
      {session.game.value.assistedFrom === null && (
        <p>{t`This makes the game assisted, even if you stop the coach again. Your result so far stands, but later moves do not count for the leaderboard, and a win is counted separately.`}</p>
      )}
      {error !== undefined && (
        <p role="status">{t`The coach needs a connection the first time.`}</p>
      )}
      <p class="actions">
        <button type="button" onClick={close}>
          {t`Keep playing`}
        </button>
        <button type="button" class="primary" disabled={!coach} onClick={start}>
          {t`Start coaching`}
        </button>
      </p>
    </Dialog>
  );
}

const withCoach = (game: StoredGame): StoredGame =>
  isSealed(game)
    ? game
    : { ...game, coached: true, assistedFrom: game.assistedFrom ?? game.log.length };

import { t } from "@lingui/core/macro";
import { isSummaryAssisted, summaryOf } from "../../stats/local.ts";
import { hasUnsent, type StoredGame } from "../../store/game.ts";
import { isMine } from "../../store/identity.ts";
import { reachable } from "../../sync/loop.ts";
import { saveState } from "../../sync/save-state.ts";

/** Why the server has no rank to give, if the device already knows. */
export function unrankedText(game: StoredGame): string | undefined {
  // In a contest there is help only after the close, so WinRank shows that result instead.
  if (!game.topic && isSummaryAssisted(summaryOf(game)))
    return t`The solver or the coach helped, so this win is counted separately.`;
  if (!hasUnsent(game))
    return isMine(game) ? undefined : t`You are signed out, so this win’s rank cannot be shown.`;
  if (game.refused) return t`The server did not accept this game, so it is not ranked.`;
  if (!isMine(game)) return t`You are signed out, so the server does not have this win yet.`;
  if (saveState(game) === "saving") return t`Checking your moves…`;
  if (reachable.value)
    return t`The server is not taking this game’s moves just now. They will be sent again.`;
  return game.topic
    ? t`The server does not have this win yet. It counts only if you are back online before time runs out.`
    : t`This win will be ranked when you are back online.`;
}

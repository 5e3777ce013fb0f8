import { localAddress } from "../../browser/app-routes.ts";
import { PACK_SIZE } from "../../engine/cards.ts";
import { pluralize } from "../../session/table-text.ts";
import type { Schemas } from "../../sync/api.ts";
import { clockTime } from "./format.ts";
import { useCopying } from "./share-link.tsx";

const SQUARES = 8;

/** The text holds only totals, so it reveals nothing about the deal. */
export function ShareResult({
  day,
  leaderboard,
}: {
  day: string;
  leaderboard: Schemas["Leaderboard"];
}) {
  const { field, button } = useCopying<HTMLTextAreaElement>("Copy result");
  if (!leaderboard.me) return null;
  const { banked, moves, undos, seconds } = leaderboard.me;
  const filled = Math.floor((SQUARES * banked) / PACK_SIZE);
  const par = banked === PACK_SIZE && leaderboard.par ? ` (par ${leaderboard.par})` : "";
  const text = [
    `Irmgard daily ${day}`,
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${banked}/${PACK_SIZE}`,
    `${pluralize(moves, "move")}${par}, ${pluralize(undos, "undo")}, ${clockTime(seconds ?? 0)}`,
    location.origin + localAddress("/daily"),
  ].join("\n");
  return (
    <div class="actions share-result">
      <textarea ref={field} aria-label="Your result, to share" rows={4} value={text} readOnly />
      {button}
    </div>
  );
}

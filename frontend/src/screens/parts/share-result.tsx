import { PACK_SIZE } from "../../engine/cards.ts";
import { counted } from "../../session/table-text.ts";
import type { Schemas } from "../../sync/api.ts";
import { clockTime } from "./format.ts";
import { useCopying } from "./share-link.tsx";

const SQUARES = 8;

/** Counts only, so that it spoils nothing. */
export function ShareResult({ day, board }: { day: string; board: Schemas["Leaderboard"] }) {
  const { field, button } = useCopying<HTMLTextAreaElement>("Copy result");
  if (!board.me) return null;
  const { banked, moves, undos, seconds } = board.me;
  const filled = Math.floor((SQUARES * banked) / PACK_SIZE);
  const par = banked === PACK_SIZE && board.par ? ` (par ${board.par})` : "";
  const text = [
    `Irmgard daily ${day}`,
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${banked}/${PACK_SIZE}`,
    `${counted(moves, "move")}${par}, ${counted(undos, "undo")}, ${clockTime(seconds ?? 0)}`,
    `${location.origin}/daily`,
  ].join("\n");
  return (
    <div class="actions share-result">
      <textarea ref={field} aria-label="Your result, to share" rows={4} value={text} readOnly />
      {button}
    </div>
  );
}

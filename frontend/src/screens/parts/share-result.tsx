import { plural, t } from "@lingui/core/macro";
import { localAddress } from "../../browser/app-routes.ts";
import { PACK_SIZE } from "../../engine/cards.ts";
import { moveCount } from "../../locale/counts.ts";
import { dayName } from "../../locale/formats.ts";
import type { Schemas } from "../../sync/api.ts";
import { clockTime } from "./clock-time.ts";
import { useCopying } from "./share-link.tsx";

const SQUARES = 8;

/** The text holds only totals, so it reveals nothing about the deal. */
export function ShareResult({
  day,
  leaderboard,
}: {
  day: string;
  leaderboard: Pick<Schemas["Leaderboard"], "me" | "par">;
}) {
  const { field, button } = useCopying<HTMLTextAreaElement>(t`Copy result`);
  if (!leaderboard.me) return null;
  const { banked, moves, undos, seconds } = leaderboard.me;
  const filled = Math.floor((SQUARES * banked) / PACK_SIZE);
  const par = banked === PACK_SIZE && leaderboard.par;
  const counts = [
    par ? t`${{ moves: moveCount(moves) }} (par ${par})` : moveCount(moves),
    plural(undos, { one: "# undo", other: "# undos" }),
    clockTime(seconds ?? 0),
  ];
  const text = [
    t`Irmgard daily ${{ day: dayName(day, { dateStyle: "medium" }) }}`,
    `${"🟩".repeat(filled)}${"⬜".repeat(SQUARES - filled)} ${banked}/${PACK_SIZE}`,
    counts.join(", "),
    location.origin + localAddress("/daily"),
  ].join("\n");
  return (
    <div class="actions share-result">
      <textarea ref={field} aria-label={t`Your result, to share`} rows={4} value={text} readOnly />
      {button}
    </div>
  );
}

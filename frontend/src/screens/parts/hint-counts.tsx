// A result's count of hints. Where moves came without a count, it is unknown or only a minimum.

import { plural, t } from "@lingui/core/macro";
import type { Schemas } from "../../sync/api.ts";

type Row = Schemas["Row"];

export function hintsText({ hints: count, all_hints_counted }: Row): string {
  if (count === null) return t`Hints not counted`;
  if (!all_hints_counted)
    return plural(count, { one: "At least # hint", other: "At least # hints" });
  return count === 0 ? t`No hints` : plural(count, { one: "# hint", other: "# hints" });
}

export const HintsCell = ({ row }: { row: Row }) => (
  <td class="number roomy">
    {row.all_hints_counted ? (
      row.hints
    ) : (
      <>
        <span aria-hidden="true">{row.hints === null ? "?" : `${row.hints}+`}</span>
        <span class="unseen">{hintsText(row)}</span>
      </>
    )}
  </td>
);

export function HintsNote({ leaderboard }: { leaderboard: Schemas["Leaderboard"] }) {
  const { results, me } = leaderboard;
  if ([...results, me].every((row) => !row || row.all_hints_counted)) return null;
  return (
    <p class="help roomy">
      {t`Under Hints, ? or + marks a game played with an app that did not count them all.`}
    </p>
  );
}

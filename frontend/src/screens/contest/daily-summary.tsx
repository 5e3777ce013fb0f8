import { labelled } from "../../locale/formats.ts";
import "../../style/daily.css";
import { t } from "@lingui/core/macro";
import { KING, PACK_SIZE } from "../../engine/cards.ts";
import { formatNumber } from "../../locale/formats.ts";
import type { Schemas } from "../../sync/api.ts";
import { type Day, fetchDailySummary } from "../../sync/contests.ts";
import { percent } from "../parts/format.ts";
import { UpdateNote, useLiveWithLeaderboard } from "../parts/live-leaderboard.tsx";
import { ShareResult } from "../parts/share-result.tsx";
import { machineName } from "../race/text.ts";
import { resultText } from "./text.ts";

/** How the player's attempt stands, beside everybody's and the machines'. */
export function DailySummary({ daily: { day, open, attempt, par } }: { daily: Day }) {
  const {
    value: summary,
    error,
    refresh,
    firstPage,
  } = useLiveWithLeaderboard(open ? `/daily/${day}` : null, () => fetchDailySummary(day), [
    day,
    attempt?.seq,
    open,
  ]);
  if (!summary) return error === undefined ? <div class="summary-awaited" /> : null;
  const { me, players, beaten, streak, machines, leader } = summary;
  const figures = [
    [t`Cards banked`, me?.banked ?? 0],
    me && [open ? t`Place so far` : t`Place`, t`${{ number: me.rank }} of ${{ count: players }}`],
    beaten !== null && [t`Players beaten`, percent(beaten)],
    [t`Days in a row`, streak],
  ].filter((figure) => Array.isArray(figure));
  return (
    <section class="panel daily-summary">
      <h2>{me?.banked === PACK_SIZE ? t`You won this daily` : t`Your result`}</h2>
      <dl class="figures">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {me && me.moves < (attempt?.seq ?? 0) && (
        <p class="help">{t`A result counts the moves up to its last banked card.`}</p>
      )}
      {firstPage && <UpdateNote refresh={refresh} />}
      {!open && leader !== null && (
        <p class="actions">
          <a class="button" href={`/daily/${day}/beside`}>
            {t`See the winner’s game beside yours`}
          </a>
        </p>
      )}
      <h3>{t`The machines on the same deal`}</h3>
      <ul class="facts">
        {machines.map(({ strength, banked, moves }) => (
          <li key={strength}>{labelled(machineName(strength), resultText(banked, moves))}</li>
        ))}
      </ul>
      {players > 1 && <Spread {...summary} />}
      <ShareResult day={day} leaderboard={{ me, par }} />
    </section>
  );
}

function Spread({ spread, me }: Schemas["DailySummary"]) {
  const [most, own] = [Math.max(...spread), me && Math.floor(me.banked / KING)];
  const rows = spread.map((count, band) => (
    <tr key={band} class={band === own ? "me" : ""}>
      <th scope="row">
        {band * KING === PACK_SIZE ? t`Won` : `${band * KING}–${(band + 1) * KING - 1}`}
      </th>
      <td>
        <i style={{ width: `${(65 * count) / most}%` }} />
        {formatNumber(count)} {band === own && `· ${t`You`}`}
      </td>
    </tr>
  ));
  return (
    <>
      <h3>{t`How many players banked how many cards`}</h3>
      <table class="spread">
        <tbody>{rows.toReversed()}</tbody>
      </table>
    </>
  );
}

import { t } from "@lingui/core/macro";
import { setTitle } from "../../browser/page.ts";
import { IRMGARD, type Variant } from "../../engine/variants.ts";
import { richText } from "../../locale/rich-text.ts";
import { withLocalGames } from "../../stats/local.ts";
import type { Tally } from "../../stats/tally.ts";
import { identity } from "../../store/identity.ts";
import { reachable } from "../../sync/loop.ts";
import { clockTime } from "../parts/clock-time.ts";
import { percent } from "../parts/format.ts";
import { linkTo } from "../parts/inline.tsx";
import { VariantTabs } from "../parts/variant-tabs.tsx";
import { Accuracy } from "./accuracy.tsx";
import { Charts } from "./charts.tsx";
import { DailyCalendar } from "./daily-calendar.tsx";
import { History } from "./history.tsx";
import { type Fetching, useStatistics } from "./use-statistics.ts";

export function StatsScreen({ variant }: { variant: Variant }) {
  const loaded = useStatistics(variant);
  setTitle(t`${{ variant: variant.name }} statistics`);
  if (!loaded) return null;
  const { figures, attendance, local, fetching, retry } = loaded;
  const { total, recent } = withLocalGames(figures?.summary, local);
  // A visitor with no player id has no games on the server, so the local ones are complete.
  const isComplete = figures !== undefined || (identity.value.id === null && fetching !== "failed");
  const source = figures ? "server" : total.played > 0 ? "device" : "none";
  const caveat = isComplete && fetching !== "failed" ? "" : caveatFor(fetching, source);
  return (
    <div class="page">
      <VariantTabs section="stats" current={variant} />
      <h1>{t`Your ${{ variant: variant.name }} games`}</h1>
      <div role="status">
        {caveat && (
          <p class="note caveat">
            <span>{caveat}</span>
            {fetching === "failed" && (
              <button type="button" onClick={retry}>
                {t`Try again`}
              </button>
            )}
          </p>
        )}
      </div>
      <Totals total={total} isKnown={isComplete || total.played > 0} />
      {isComplete && total.played === 0 && (
        <p class="panel empty">
          {richText(
            t`A game counts from its first move. <a>Play ${{ variant: variant.name }}</a>`,
            { a: linkTo(`/play/${variant.id}`) },
          )}
        </p>
      )}
      {total.played > 0 && <Charts outcomes={recent} />}
      {total.played > 0 && <Accuracy variant={variant} />}
      {variant === IRMGARD && attendance && <DailyCalendar attendance={attendance} />}
      {total.played > 0 && <History variant={variant} firstPage={figures?.history} local={local} />}
      <p class="aside">
        <a href="/study">{t`Paste a game to study`}</a>
      </p>
    </div>
  );
}

const sourceTexts = () => ({
  server: t`These are the server’s last figures, with the games on this device added.`,
  device: t`These figures count only the games on this device.`,
  none: t`Your figures are not known on this device yet.`,
});

function caveatFor(fetching: Fetching, source: keyof ReturnType<typeof sourceTexts>): string {
  const failure = reachable.value
    ? t`The server did not give its figures.`
    : t`You are offline, or the server is down.`;
  return `${fetching === "failed" ? failure : t`The server has yet to answer.`} ${sourceTexts()[source]}`;
}

function Totals({ total, isKnown }: { total: Tally; isKnown: boolean }) {
  const figures: [name: string, value: string | number | null][] = [
    [t`Played`, total.played],
    [t`Won`, total.won],
    [t`Win rate`, total.played > 0 ? percent(total.won / total.played) : null],
    [t`Wins in a row`, total.current_streak],
    [t`Most wins in a row`, total.best_streak],
    [t`Wins without undo`, total.wins_without_undo],
    [t`Best time`, total.best_seconds && clockTime(total.best_seconds)],
    [
      t`Average time`,
      total.timed_wins > 0 ? clockTime(total.total_seconds / total.timed_wins) : null,
    ],
    [t`Fewest moves`, total.fewest_moves],
  ];
  if (total.assisted_wins > 0) figures.push([t`Assisted wins`, total.assisted_wins]);
  return (
    <dl class="figures panel">
      {figures.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{(isKnown ? value : null) ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

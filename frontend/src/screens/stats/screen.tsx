import { setTitle } from "../../browser/page.ts";
import { IRMGARD, type Variant } from "../../engine/variants.ts";
import { withLocalGames } from "../../stats/local.ts";
import type { Tally } from "../../stats/tally.ts";
import { identity } from "../../store/identity.ts";
import { reachable } from "../../sync/loop.ts";
import { clockTime, percent } from "../parts/format.ts";
import { VariantTabs } from "../parts/variant-tabs.tsx";
import { Charts } from "./charts.tsx";
import { DailyCalendar } from "./daily-calendar.tsx";
import { History } from "./history.tsx";
import { type Fetching, useStatistics } from "./use-statistics.ts";

export function StatsScreen({ variant }: { variant: Variant }) {
  const loaded = useStatistics(variant);
  setTitle(`${variant.name} statistics`);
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
      <h1>Your {variant.name}</h1>
      <div role="status">
        {caveat && (
          <p class="note caveat">
            <span>{caveat}</span>
            {fetching === "failed" && (
              <button type="button" onClick={retry}>
                Try again
              </button>
            )}
          </p>
        )}
      </div>
      <Totals total={total} isKnown={isComplete || total.played > 0} />
      {isComplete && total.played === 0 && (
        <p class="panel empty">
          A game counts from its first move. <a href={`/play/${variant.id}`}>Play {variant.name}</a>
        </p>
      )}
      {total.played > 0 && <Charts outcomes={recent} />}
      {variant === IRMGARD && attendance && <DailyCalendar attendance={attendance} />}
      {total.played > 0 && <History variant={variant} firstPage={figures?.history} local={local} />}
    </div>
  );
}

const SOURCES = {
  server: "These are the server’s last figures, with the games on this device added.",
  device: "These figures count only the games on this device.",
  none: "Your figures are not known on this device yet.",
};

function caveatFor(fetching: Fetching, source: keyof typeof SOURCES): string {
  const failure = reachable.value
    ? "The server did not give its figures."
    : "You are offline, or the server is down.";
  return `${fetching === "failed" ? failure : "The server has yet to answer."} ${SOURCES[source]}`;
}

function Totals({ total, isKnown }: { total: Tally; isKnown: boolean }) {
  const figures = {
    Played: total.played,
    Won: total.won,
    "Win rate": total.played > 0 ? percent(total.won / total.played) : null,
    Streak: total.current_streak,
    "Best streak": total.best_streak,
    "Wins without undo": total.wins_without_undo,
    "Best time": total.best_seconds && clockTime(total.best_seconds),
    "Average time": total.timed_wins > 0 ? clockTime(total.total_seconds / total.timed_wins) : null,
    "Fewest moves": total.fewest_moves,
    ...(total.assisted_wins > 0 && { "Assisted wins": total.assisted_wins }),
  };
  return (
    <dl class="figures panel">
      {Object.entries(figures).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{(isKnown ? value : null) ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

import { useEffect, useState } from "preact/hooks";
import { IRMGARD, type Variant } from "../../engine/variants.ts";
import { setTitle } from "../../page.ts";
import { withLocalGames } from "../../stats/local.ts";
import type { Tally } from "../../stats/tally.ts";
import { myGames } from "../../store/games.ts";
import { identity } from "../../store/identity.ts";
import { reachable, sync } from "../../sync/loop.ts";
import * as server from "../../sync/statistics.ts";
import { clockTime, percent } from "../parts/format.ts";
import { useLoaded } from "../parts/hooks.ts";
import { VariantTabs } from "../parts/tabs.tsx";
import { Attendance } from "./attendance.tsx";
import { Charts } from "./charts.tsx";
import { History } from "./history.tsx";

/** Shows what this device has at once, and again when the server has answered. */
function useFigures({ id }: Variant) {
  const [refreshes, setRefreshes] = useState(0);
  useEffect(() => {
    void sync()
      .then(() => Promise.allSettled([server.refreshStatistics(id), server.refreshAttendance()]))
      .then(() => setRefreshes((count) => count + 1));
  }, [id, reachable.value, identity.value]);
  return useLoaded(
    async () => ({
      figures: await server.lastStatistics(id),
      attendance: await server.lastAttendance(),
      local: (await myGames()).filter((game) => game.variant === id),
    }),
    [id, refreshes],
  ).value;
}

export function StatsScreen({ variant }: { variant: Variant }) {
  const loaded = useFigures(variant);
  setTitle(`${variant.name} statistics`);
  if (!loaded) return null;
  const { figures, attendance, local } = loaded;
  const { total, recent } = withLocalGames(figures?.summary, local);
  return (
    <div class="page">
      <VariantTabs section="stats" current={variant} />
      <h1>Your {variant.name}</h1>
      {!reachable.value && (
        <p class="note">
          You are offline. These are the server’s last figures, with the games on this device added.
        </p>
      )}
      <Totals total={total} />
      {total.played === 0 && (
        <p class="panel empty">
          A game counts from its first move. <a href={`/play/${variant.id}`}>Play {variant.name}</a>
        </p>
      )}
      {total.played > 0 && <Charts outcomes={recent} />}
      {variant === IRMGARD && attendance && <Attendance attendance={attendance} />}
      {total.played > 0 && <History variant={variant} firstPage={figures?.history} local={local} />}
    </div>
  );
}

function Totals({ total }: { total: Tally }) {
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
          <dd>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

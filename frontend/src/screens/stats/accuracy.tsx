import { plural, t } from "@lingui/core/macro";
import type { Variant } from "../../engine/variants.ts";
import { formatNumber } from "../../locale/formats.ts";
import { identity } from "../../store/identity.ts";
import { type AccuracyTrend, lastAccuracy, refreshAccuracy } from "../../sync/report.ts";
import { useLoaded } from "../parts/hooks.ts";
import { useLive } from "../parts/use-live.ts";
import { Chart } from "./charts.tsx";

/** What the coach found in the games that the player has reviewed. */
export function Accuracy({ variant: { id } }: { variant: Variant }) {
  const cached = useLoaded(() => lastAccuracy(id), [id, identity.value.id]);
  const trend = useLive(() => refreshAccuracy(id), [id]).value ?? cached.value;
  if (!trend) return null;
  if (trend.games.length === 0) {
    return (
      <p class="panel empty">
        {t`Review a game from your history, and your accuracy will be shown here.`}
      </p>
    );
  }
  const points = trend.games.map(({ played_at, accuracy }) => ({ at: played_at, value: accuracy }));
  return (
    <div class="charts">
      <Chart
        title={t`Accuracy in reviewed games`}
        points={points}
        top={100}
        format={formatNumber}
      />
      <Advice {...trend} />
    </div>
  );
}

function Advice({ games, commonest_mistake: mistake }: AccuracyTrend) {
  const latest = games[games.length - 1];
  const average = Math.round(games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length);
  return (
    <section class="panel">
      <h2>{t`The coach’s advice`}</h2>
      <p>
        {plural(
          { count: games.length },
          {
            one: `Your accuracy in one reviewed game is ${average} out of 100.`,
            other: `Your average accuracy in # reviewed games is ${average} out of 100.`,
          },
        )}
      </p>
      {mistake ? (
        <p>
          <b>{mistake.text}</b>{" "}
          {plural(
            { count: mistake.count },
            {
              one: "The coach has seen this mistake once.",
              other: "This is your commonest mistake: the coach has seen it # times.",
            },
          )}
        </p>
      ) : (
        <p>{t`The coach has no kind of mistake to point out.`}</p>
      )}
      <a href={`/review/${latest.id}`}>{t`Open the latest of these reviews`}</a>
    </section>
  );
}

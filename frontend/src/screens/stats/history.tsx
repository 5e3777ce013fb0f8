import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { localAddress } from "../../browser/app-routes.ts";
import { PACK_SIZE } from "../../engine/cards.ts";
import type { Variant } from "../../engine/variants.ts";
import { moveCount } from "../../locale/counts.ts";
import { formatDate } from "../../locale/formats.ts";
import { dealGame } from "../../session/open-game.ts";
import { isSummaryAssisted, mergedHistory, type Summary } from "../../stats/local.ts";
import type { StoredGame } from "../../store/game.ts";
import type { Schemas } from "../../sync/api.ts";
import { fetchHistory } from "../../sync/statistics.ts";
import { dayOf, raceOf, resultsPage } from "../../sync/topics.ts";
import { clockTime } from "../parts/clock-time.ts";
import { errorMessage } from "../parts/error-message.tsx";

interface Props {
  variant: Variant;
  firstPage: Schemas["History"] | undefined;
  local: StoredGame[];
}

export function History({ variant, firstPage, local }: Props) {
  const [laterPages, setLaterPages] = useState<Summary[][]>([]);
  const [problem, setProblem] = useState("");
  const fetched = [...(firstPage?.results ?? []), ...laterPages.flat()];
  const complete = fetched.length >= (firstPage?.count ?? 0);
  const more = () =>
    fetchHistory(variant.id, { page: laterPages.length + 2 }).then(
      ({ results }) => {
        setLaterPages([...laterPages, results]);
        setProblem("");
      },
      (error) => setProblem(errorMessage(error, t`Older games need a connection.`)),
    );
  return (
    <section class="panel">
      <h2>{t`History`}</h2>
      <ul class="history">
        {mergedHistory(fetched, local, complete).map((game) => (
          <Game key={game.id} game={game} variant={variant} />
        ))}
      </ul>
      {!complete && (
        <p class="actions">
          <button type="button" onClick={more}>
            {t`Older games`}
          </button>
          <span role="alert">{problem}</span>
        </p>
      )}
    </section>
  );
}

function Game({ game, variant }: { game: Summary; variant: Variant }) {
  const { id, seed, status, seq, elapsed } = game;
  const day = dayOf(game.topic);
  const name = day ? t`Daily ${day}` : raceOf(game.topic) ? t`Race` : t`#${{ seed: seed ?? "" }}`;
  const started = formatDate(game.started_at, { dateStyle: "medium" });
  const again = async (seed: string) =>
    location.assign(localAddress(`/games/${(await dealGame({ variant, seed })).id}`));
  return (
    <li>
      <div>
        <a class="seed" href={resultsPage(game)}>
          {day ? t`Daily` : name}
        </a>{" "}
        <Result game={game} />
        <small>
          {started} · {moveCount(seq)}
          {elapsed ? ` · ${clockTime(elapsed)}` : ""}
          {isSummaryAssisted(game) && ` · ${t`assisted`}`}
          {game.fork_of && ` · ${t`counts as one with the game it came from`}`}
          {seed && (
            <>
              {" · "}
              <a href={`/review/${id}`} aria-label={t`Review ${name}`}>
                {t`Review`}
              </a>
            </>
          )}
        </small>
      </div>
      {status === "playing" && (
        <a class="button" href={`/games/${id}`} aria-label={t`Resume ${name}`}>
          {t`Resume`}
        </a>
      )}
      {seed && (
        <button type="button" aria-label={t`Retry ${name}`} onClick={() => again(seed)}>
          {t`Retry`}
        </button>
      )}
    </li>
  );
}

function Result({ game: { status, removed, contest, most_banked: banked } }: { game: Summary }) {
  if (removed) return t`Removed by a moderator`;
  if (status !== "won") return t`${{ count: banked }} banked`;
  const isLate = contest && contest.banked < PACK_SIZE && !contest.counting;
  return isLate ? (
    t`${{ count: contest.banked }} banked in time, and won later`
  ) : (
    <b class="won">{t`Won`}</b>
  );
}

import { t } from "@lingui/core/macro";
import { setTitle } from "../../browser/page.ts";
import { IRMGARD } from "../../engine/variants.ts";
import { LEVELS, type Level, nextLevel, PAR_MARGIN } from "../../stats/stars.ts";
import { Refused } from "../../sync/http.ts";
import { Leaderboard } from "../parts/leaderboard.tsx";
import { nextStarText, playPath, Stars, starsText } from "./stars.tsx";
import { useStars } from "./use-stars.ts";

export const totalText = (stars: readonly number[]): string =>
  t`${{ earned: stars.reduce((sum, count) => sum + count) }} of ${{ most: 3 * LEVELS.length }} stars`;

export function JourneyScreen() {
  const stars = useStars();
  setTitle(t`The journey`);
  if (!stars) return null;
  const next = nextLevel(stars);
  return (
    <div class="page">
      <h1 class="with-subtitle">{t`The journey`}</h1>
      <p class="help">{t`One hundred deals, from easy to hard.`}</p>
      <p class="actions">
        {next && (
          <a class="button primary" href={playPath(next)}>
            {t`Play deal ${{ number: next.number }}`}
          </a>
        )}
        <span id="total-stars">{totalText(stars)}</span>
      </p>
      <ol class="levels">
        {LEVELS.map(({ number }) => (
          <li key={number}>
            <a
              href={`/journey/${number}`}
              aria-current={number === next?.number && "step"}
              aria-label={t`Deal ${number}: ${{ stars: starsText(stars[number - 1]) }}`}
              data-won={stars[number - 1] > 0}
            >
              {number}
              <Stars count={stars[number - 1]} />
            </a>
          </li>
        ))}
      </ol>
      <p>{t`Each deal can be won, and you may play them in any order.`}</p>
      <ul class="facts">
        <li>{t`One star: win the deal.`}</li>
        <li>{t`Two stars: win without undo or hint.`}</li>
        <li>{t`Three stars: do that within ${{ margin: PAR_MARGIN }} moves of par, which is the shortest win that our computer found.`}</li>
      </ul>
    </div>
  );
}

export function openLevel(number: string) {
  const level = LEVELS[Number(number) - 1];
  if (level) return <LevelScreen level={level} />;
  throw new Refused({ code: "not_found", detail: t`The journey has deals 1 to 100.` });
}

function LevelScreen({ level }: { level: Level }) {
  const { number, seed, par } = level;
  const stars = useStars()?.[number - 1];
  const title = t`Deal ${number} of the journey`;
  setTitle(title);
  return (
    <div class="page">
      <h1>{title}</h1>
      <p class="lede">{t`Par is ${par} moves: that is the shortest win that our computer found.`}</p>
      <p class="earned">
        <Stars count={stars ?? 0} /> {stars !== undefined && nextStarText(stars, level)}
      </p>
      <p class="actions">
        <a class="button primary" href={playPath(level)}>
          {t`Play this deal`}
        </a>
        <a class="button" href="/journey">
          {t`All hundred deals`}
        </a>
      </p>
      <Leaderboard leaderboardId={{ variant: IRMGARD.id, seed }} />
    </div>
  );
}

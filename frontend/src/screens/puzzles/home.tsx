import { plural, t } from "@lingui/core/macro";
import { setTitle } from "../../browser/page.ts";
import { ownUnsent } from "../../store/unsent-practice.ts";
import { loadMistakes } from "../../sync/mistakes.ts";
import { uploads } from "../../sync/practice.ts";
import { bestRush, type Progress } from "../../sync/puzzles.ts";
import { LinkCard } from "../learn/link-card.tsx";
import { useLive } from "../parts/use-live.ts";
import { Chart } from "../stats/charts.tsx";
import { themeNames } from "./text.ts";
import { useProgress } from "./use-progress.ts";

export function PuzzlesScreen() {
  const progress = useProgress();
  const mistakes = useLive(loadMistakes, [uploads.value]).value?.count ?? 0;
  const [best, unsent] = [bestRush(progress), ownUnsent("attempt").length];
  setTitle(t`Puzzles`);
  return (
    <div class="page">
      <h1>{t`Puzzles`}</h1>
      <p class="lede">{t`Each puzzle gives you a position, a goal and a few moves. The cards that you can see decide it.`}</p>
      <p>{t`Your rating rises when you solve one at the first try, and falls when you do not. It only decides how difficult your next puzzles are.`}</p>
      <p class="actions">
        <a class="button primary" href="/puzzles/next">
          {t`Solve a puzzle`}
        </a>
      </p>
      <ul class="link-cards">
        <LinkCard href="/puzzles/daily" title={t`Puzzle of the day`}>
          {dailyText(progress)}
        </LinkCard>
        <LinkCard href="/puzzles/rush" title={t`Puzzle rush`}>
          {best > 0 ? t`Your best rush: ${best}` : t`How many can you solve in three minutes?`}
        </LinkCard>
        <LinkCard href="/puzzles/mistakes" title={t`Your own mistakes`}>
          {mistakes > 0
            ? plural(mistakes, {
                one: "One position from your games is waiting.",
                other: "# positions from your games are waiting.",
              })
            : t`Positions from the games that you review come here.`}
        </LinkCard>
      </ul>
      {unsent > 0 && (
        <p class="note">
          {plural(unsent, {
            one: "One puzzle is kept on this device, and has yet to be rated.",
            other: "# puzzles are kept on this device, and have yet to be rated.",
          })}
        </p>
      )}
      {progress && progress.tried > 0 && <Rating {...progress} />}
      <h2>{t`Practise one idea`}</h2>
      <p class="actions">
        {Object.entries(themeNames()).map(([theme, name]) => (
          <a key={theme} class="button" href={`/puzzles/next?theme=${theme}`}>
            {name}
          </a>
        ))}
      </p>
    </div>
  );
}

function dailyText(progress: Progress | undefined): string {
  const isToday = progress?.daily.day === new Date().toISOString().slice(0, 10);
  const solved = isToday ? progress.daily.solved : null;
  if (solved === null) return t`Everybody gets the same one today.`;
  return solved ? t`You have solved today’s.` : t`You have tried today’s.`;
}

function Rating({ rating, tried, solved, history }: Progress) {
  const ratings = history.map((point) => point.rating);
  const figures = [
    [t`Your rating`, rating],
    [t`Puzzles tried`, tried],
    [t`Solved at the first try`, solved],
  ];
  return (
    <>
      <dl class="figures panel">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {history.length > 1 && (
        <div class="charts narrow">
          <Chart
            title={t`Your rating after each puzzle`}
            points={history.map(({ at, rating }) => ({ at, value: rating }))}
            bottom={100 * Math.floor(Math.min(...ratings) / 100)}
            top={100 * Math.floor(Math.max(...ratings) / 100 + 1)}
            format={String}
          />
        </div>
      )}
    </>
  );
}

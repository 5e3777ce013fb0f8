import { t } from "@lingui/core/macro";
import { formatDate } from "../../locale/formats.ts";
import type { Outcome } from "../../stats/tally.ts";
import { clockTime } from "../parts/clock-time.ts";
import { percent } from "../parts/format.ts";

const WINDOW = 20;

interface Point {
  at: string;
  value: number;
}

export function Charts({ outcomes }: { outcomes: Outcome[] }) {
  const rates = outcomes.map(({ started_at }, index) => {
    const latest = outcomes.slice(Math.max(0, index + 1 - WINDOW), index + 1);
    return { at: started_at, value: latest.filter(({ won }) => won).length / latest.length };
  });
  const times = outcomes.flatMap(({ started_at, seconds }) =>
    seconds ? { at: started_at, value: seconds } : [],
  );
  const longest = Math.ceil(Math.max(...times.map(({ value }) => value)) / 120) * 120;
  return (
    <div class="charts">
      <Chart
        title={t`Win rate over ${{ count: WINDOW }} games`}
        points={rates}
        top={1}
        format={percent}
      />
      <Chart title={t`Time to win`} points={times} top={longest} format={clockTime} />
    </div>
  );
}

interface Props {
  title: string;
  points: Point[];
  bottom?: number;
  top: number;
  format: (value: number) => string;
}

const shortDate = (moment: string): string =>
  formatDate(moment, { day: "numeric", month: "short" });

export function Chart({ title, ...plot }: Props) {
  return (
    <figure class="panel chart">
      <figcaption>{title}</figcaption>
      {plot.points.length > 1 ? (
        <Plot {...plot} />
      ) : (
        <p class="empty">{t`There are too few games for a chart yet.`}</p>
      )}
    </figure>
  );
}

function Plot({ points, bottom = 0, top, format }: Omit<Props, "title">) {
  const [left, right, high, low] = [44, 314, 8, 116];
  const y = (value: number) => low - ((low - high) * (value - bottom)) / (top - bottom);
  const x = (index: number) => left + ((right - left) * index) / (points.length - 1);
  const line = points.map(({ value }, index) => `${x(index)},${y(value)}`).join(" ");
  const [first, last] = [points[0], points[points.length - 1]];
  const told = ({ at, value }: Point) =>
    t`${{ value: format(value) }} on ${{ date: shortDate(at) }}`;
  return (
    <svg
      viewBox="0 0 320 136"
      role="img"
      aria-label={t`From ${{ first: told(first) }} to ${{ last: told(last) }}`}
    >
      {[bottom, (bottom + top) / 2, top].map((value) => (
        <g key={value}>
          <path class="grid" d={`M${left} ${y(value)}H${right}`} />
          <text x={left - 6} y={y(value) + 4} text-anchor="end">
            {format(value)}
          </text>
        </g>
      ))}
      <polygon class="area" points={`${left},${low} ${line} ${right},${low}`} />
      <polyline class="line" points={line} />
      <circle cx={right} cy={y(last.value)} r="3" />
      <text x={left} y="132">
        {shortDate(first.at)}
      </text>
      <text x={right} y="132" text-anchor="end">
        {shortDate(last.at)}
      </text>
    </svg>
  );
}

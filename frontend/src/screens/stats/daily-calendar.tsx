import { t } from "@lingui/core/macro";
import { useState } from "preact/hooks";
import { PACK_SIZE } from "../../engine/cards.ts";
import { dayName, labelled } from "../../locale/formats.ts";
import type { Schemas } from "../../sync/api.ts";
import { bankedText } from "../contest/text.ts";

/** From Monday, which is the day that 2024 began on. */
const weekdays = () =>
  [1, 2, 3, 4, 5, 6, 7].map((day) => dayName(`2024-01-0${day}`, { weekday: "short" }));

/** Even before the first day played, so that missed dailies can be reached. */
const MONTHS_OFFERED = 1;

export function DailyCalendar({ attendance }: { attendance: Schemas["Attendance"] }) {
  const { today, days, current_streak, best_streak } = attendance;
  const [monthsBack, setMonthsBack] = useState(0);
  const now = new Date(today);
  const dateOf = (day: number) =>
    new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() - monthsBack, day));
  const first = dateOf(1).toISOString().slice(0, 10);
  const month = [...Array(31).keys()]
    .map((index) =>
      dateOf(index + 1)
        .toISOString()
        .slice(0, 10),
    )
    .filter((day) => day.startsWith(first.slice(0, 7)));
  const played = new Map(days.map((result) => [result.day, result]));
  // An answer that an earlier version cached has no `late_days`.
  const playedLate = new Set(attendance.late_days?.map(({ day }) => day));
  return (
    <section class="panel attendance">
      <div>
        <h2>{t`The daily`}</h2>
        <dl class="figures">
          <div>
            <dt>{t`Days in a row`}</dt>
            <dd>{current_streak}</dd>
          </div>
          <div>
            <dt>{t`Most days in a row`}</dt>
            <dd>{best_streak}</dd>
          </div>
          <div>
            <dt>{t`Days played`}</dt>
            <dd>{days.length}</dd>
          </div>
        </dl>
        <p class="help">
          {t`A ring marks a day played, and a filled one a day won.`}
          {days.some((day) => day.won_late) &&
            ` ${t`A double ring marks a day won after it closed.`}`}
          {playedLate.size > 0 && ` ${t`A dotted ring marks a day that was played late.`}`}
        </p>
      </div>
      <div>
        <div class="actions pager">
          <button
            type="button"
            aria-label={t`Earlier month`}
            disabled={monthsBack >= MONTHS_OFFERED && !(days[0]?.day < first)}
            onClick={() => setMonthsBack(monthsBack + 1)}
          >
            ‹
          </button>
          <b aria-live="polite">{dayName(first, { month: "long", year: "numeric" })}</b>
          <button
            type="button"
            aria-label={t`Later month`}
            disabled={monthsBack === 0}
            onClick={() => setMonthsBack(monthsBack - 1)}
          >
            ›
          </button>
        </div>
        <div class="calendar">
          {weekdays().map((name) => (
            <small key={name} aria-hidden="true">
              {name}
            </small>
          ))}
          {month.map((day) => (
            <Day
              key={day}
              day={day}
              result={played.get(day)}
              isLate={playedLate.has(day)}
              today={today}
            />
          ))}
        </div>
      </div>
    </section>
  );
}

function Day({
  day,
  result,
  isLate,
  today,
}: {
  day: string;
  result?: Schemas["AttendedDay"];
  isLate: boolean;
  today: string;
}) {
  const date = new Date(day);
  const style = { gridColumnStart: ((date.getUTCDay() + 6) % 7) + 1 };
  if (day > today) return <span style={style}>{date.getUTCDate()}</span>;
  const [state, words] = result
    ? describe(result)
    : isLate
      ? ["replayed", t`played late`]
      : ["missed", day === today ? t`not played yet` : t`missed`];
  return (
    <a
      href={`/daily/${day}`}
      class={state}
      style={style}
      aria-label={labelled(dayName(day), words)}
    >
      {date.getUTCDate()}
    </a>
  );
}

function describe({
  banked,
  won_late: wonLate,
}: Schemas["AttendedDay"]): [state: string, words: string] {
  if (banked === PACK_SIZE) return ["won", t`won`];
  const result = bankedText(banked);
  return wonLate ? ["late", t`${result}, and won after the close`] : ["played", result];
}

import { useState } from "preact/hooks";
import { PACK_SIZE } from "../../engine/cards.ts";
import { pluralize } from "../../session/table-text.ts";
import type { Schemas } from "../../sync/api.ts";
import { dayName } from "../parts/format.ts";

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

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
  return (
    <section class="panel attendance">
      <div>
        <h2>The daily</h2>
        <dl class="figures">
          <div>
            <dt>Days in a row</dt>
            <dd>{current_streak}</dd>
          </div>
          <div>
            <dt>Longest run</dt>
            <dd>{best_streak}</dd>
          </div>
          <div>
            <dt>Days played</dt>
            <dd>{days.length}</dd>
          </div>
        </dl>
        <p class="help">
          A ring marks a day played, and a filled one a day won.
          {days.some((day) => day.won_late) && " A double ring marks a day won after it closed."}
        </p>
      </div>
      <div>
        <div class="actions pager">
          <button
            type="button"
            aria-label="Earlier month"
            disabled={!(days[0]?.day < first)}
            onClick={() => setMonthsBack(monthsBack + 1)}
          >
            ‹
          </button>
          <b aria-live="polite">{dayName(first, { month: "long", year: "numeric" })}</b>
          <button
            type="button"
            aria-label="Later month"
            disabled={monthsBack === 0}
            onClick={() => setMonthsBack(monthsBack - 1)}
          >
            ›
          </button>
        </div>
        <div class="calendar">
          {WEEKDAYS.map((name) => (
            <small key={name} aria-hidden="true">
              {name}
            </small>
          ))}
          {month.map((day) => (
            <Day key={day} day={day} result={played.get(day)} today={today} />
          ))}
        </div>
      </div>
    </section>
  );
}

function Day({
  day,
  result,
  today,
}: {
  day: string;
  result?: Schemas["AttendedDay"];
  today: string;
}) {
  const date = new Date(day);
  const style = { gridColumnStart: ((date.getUTCDay() + 6) % 7) + 1 };
  if (day > today) return <span style={style}>{date.getUTCDate()}</span>;
  const [state, words] = result
    ? describe(result)
    : ["missed", day === today ? "not played yet" : "missed"];
  return (
    <a href={`/daily/${day}`} class={state} style={style} aria-label={`${dayName(day)}: ${words}`}>
      {date.getUTCDate()}
    </a>
  );
}

function describe({
  banked,
  won_late: wonLate,
}: Schemas["AttendedDay"]): [state: string, words: string] {
  if (banked === PACK_SIZE) return ["won", "won"];
  const words = `${pluralize(banked, "card")} banked`;
  return wonLate ? ["late", `${words}, and won after the close`] : ["played", words];
}

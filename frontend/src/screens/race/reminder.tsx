import "../../style/contest.css";
import { t } from "@lingui/core/macro";
import { render } from "preact";
import { currentPath } from "../../browser/app-routes.ts";
import { identity } from "../../store/identity.ts";
import { raceOf } from "../../sync/topics.ts";
import { currentContestKey } from "../contest/current-contest.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { clockTime } from "../parts/clock-time.ts";
import { useSecondsUntil } from "../parts/server-clock.ts";
import { racesNeedConnection, raceTablePath, useMyRaces } from "./use-room.ts";

/** Shows a link to the player's running race under the header of any page. */
export function showRaceReminder(): void {
  // /races already lists the player's races.
  if (currentPath() === "/races" || document.querySelector(".race-reminder-place")) return;
  const place = document.createElement("div");
  place.className = "race-reminder-place";
  document.querySelector("main")?.before(place);
  render(<PlayersReminder />, place);
}

/** The page that signs out stays open, and must not keep the account's race. */
function PlayersReminder() {
  const { id } = identity.value;
  return id === null ? null : <Reminder key={id} />;
}

function Reminder() {
  const shown = raceOf(currentContestKey.value) ?? location.pathname.split("/races/")[1];
  const race = useMyRaces(shown).races.find(({ status }) => status !== "waiting");
  const left = useSecondsUntil(race?.ends_at);
  const action = useAction(racesNeedConnection());
  if (!race || left === 0) return null;
  const starting = race.status === "starting";
  return (
    <aside class="race-reminder" aria-label={t`Your race`}>
      <p>
        <span role="status">{starting ? t`Your race is starting.` : t`Your race is running.`}</span>{" "}
        {!starting && <span role="timer">{t`${{ time: clockTime(left) }} left`}</span>}
      </p>
      <ActionButton
        action={action}
        work={async () => (starting ? `/races/${race.id}` : raceTablePath(race.id))}
      >
        {t`Return to your race`}
      </ActionButton>
      <ActionProblem action={action} />
    </aside>
  );
}

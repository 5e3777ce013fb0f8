import { t } from "@lingui/core/macro";
import { raceNow } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { racesNeedConnection } from "./use-room.ts";

export const raceNowPath = async (variant: string, sprint: boolean): Promise<string> =>
  `/races/${(await raceNow(variant, sprint)).id}`;

export function RaceNow() {
  const action = useAction(racesNeedConnection());
  return (
    <section class="panel race-now">
      <p>{t`Start in a few seconds, against whoever is waiting. Recorded runs of other players, or machines, fill the empty places.`}</p>
      <p class="actions">
        <ActionButton action={action} work={() => raceNowPath("irmgard", false)} class="primary">
          {t`Race now`}
        </ActionButton>
        <ActionButton action={action} work={() => raceNowPath("irmgard", true)}>
          {t`Five-minute sprint`}
        </ActionButton>
      </p>
      <p class="help">{t`The first to win takes a race, which lasts at most 20 minutes. A sprint goes to whoever banks the most cards.`}</p>
      <ActionProblem action={action} />
    </section>
  );
}

import { plural, t } from "@lingui/core/macro";
import { useRef } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { getVariant, VARIANTS } from "../../engine/variants.ts";
import { richText } from "../../locale/rich-text.ts";
import { openRoom } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { linkTo } from "../parts/inline.tsx";
import { racesNeedConnection, raceTablePath, useMyRaces } from "./use-room.ts";

const MINUTES = [5, 10, 15, 20, 30, 45, 60];

export function NewRaceScreen() {
  const form = useRef<HTMLFormElement>(null);
  const action = useAction(racesNeedConnection());
  setTitle(t`Race`);
  const create = async () => {
    const fields = new FormData(form.current as HTMLFormElement);
    const [variant, minutes] = [String(fields.get("variant")), Number(fields.get("minutes"))];
    return `/races/${(await openRoom(variant, minutes, action.idFor([variant, minutes]))).id}`;
  };
  return (
    <div class="page narrow">
      <h1>{t`Race your friends`}</h1>
      <p class="lede">
        {t`Two to eight players get the same deal, which is proved to be winnable. The first to win takes the race. Nobody needs an account.`}
      </p>
      <MyRaces />
      <form ref={form} class="panel" onSubmit={action.on(create)}>
        <div class="field">
          <label for="variant">{t({ message: "Game", context: "which variant" })}</label>
          <select id="variant" name="variant">
            {VARIANTS.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </div>
        <div class="field">
          <label for="minutes">{t`Time limit`}</label>
          <select id="minutes" name="minutes">
            {MINUTES.map((minutes) => (
              <option key={minutes} value={minutes} selected={minutes === 20}>
                {plural(minutes, { one: "# minute", other: "# minutes" })}
              </option>
            ))}
          </select>
          <p class="help">{t`If nobody has won by then, whoever has banked the most cards wins. Ties go to fewer moves.`}</p>
        </div>
        <ActionProblem action={action} />
        <button type="submit" aria-disabled={action.busy || undefined}>
          {t`Make a room`}
        </button>
      </form>
    </div>
  );
}

function MyRaces() {
  const races = useMyRaces();
  const action = useAction(racesNeedConnection());
  const waiting = races.filter(({ status }) => status === "waiting");
  const running = races.filter(({ status }) => status !== "waiting");
  return (
    <>
      {running.map(({ id, status }) => (
        <p key={id} class="note actions">
          <span>
            {richText(t`You are in a race. <a>Go back to it</a>.`, { a: linkTo(`/races/${id}`) })}
          </span>
          {status === "racing" && (
            <ActionButton action={action} work={() => raceTablePath(id)} class="primary">
              {t`Return to your race`}
            </ActionButton>
          )}
        </p>
      ))}
      <ActionProblem action={action} />
      {waiting.map(({ id, variant }) => (
        <p key={id} class="note">
          {richText(
            t`You have a seat in <a>a race of ${{ variant: getVariant(variant).name }}</a> that has yet to start.`,
            { a: linkTo(`/races/${id}`) },
          )}
        </p>
      ))}
    </>
  );
}

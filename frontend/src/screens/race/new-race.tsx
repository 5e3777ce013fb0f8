import "../../style/race.css";
import { plural, t } from "@lingui/core/macro";
import { useRef } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { getVariant, VARIANTS } from "../../engine/variants.ts";
import { richText } from "../../locale/rich-text.ts";
import { openChallenge, openRoom } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { localDateAndTime } from "../parts/format.ts";
import { linkTo } from "../parts/inline.tsx";
import { RaceNow } from "./race-now.tsx";
import { racesNeedConnection, raceTablePath, useMyRaces } from "./use-room.ts";

const MINUTES = [5, 10, 15, 20, 30, 45, 60];
const ENDED_SHOWN = 3;
const DAYS = [1, 3, 7];

export function NewRaceScreen() {
  const form = useRef<HTMLFormElement>(null);
  const action = useAction(racesNeedConnection());
  setTitle(t`Race`);
  const chosen = () => {
    const fields = new FormData(form.current as HTMLFormElement);
    return [
      String(fields.get("variant")),
      Number(fields.get("minutes")),
      Number(fields.get("days")),
    ] as const;
  };
  const create = async () => {
    const [variant, minutes] = chosen();
    return `/races/${(await openRoom(variant, minutes, action.idFor([variant, minutes]))).id}`;
  };
  const challenge = async () =>
    `/races/${(await openChallenge(...chosen(), action.idFor(chosen()))).id}`;
  return (
    <div class="page narrow">
      <h1>{t`Race`}</h1>
      <MyRaces />
      <RaceNow />
      <h2>{t`Race your friends`}</h2>
      <p>
        {t`Two to eight players get the same deal. In a room you all start together. In a challenge, each plays whenever they like. Nobody needs an account.`}
      </p>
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
        <div class="field starting">
          <label for="days">{t`A challenge stays open for`}</label>
          <select id="days" name="days">
            {DAYS.map((days) => (
              <option key={days} value={days} selected={days === 7}>
                {plural(days, { one: "# day", other: "# days" })}
              </option>
            ))}
          </select>
        </div>
        <ActionButton action={action} work={challenge}>
          {t`Make a challenge`}
        </ActionButton>
      </form>
    </div>
  );
}

function MyRaces() {
  const { races, challenges } = useMyRaces();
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
      {challenges.length > 0 && (
        <ul class="panel links" aria-label={t`Your challenges`}>
          {challenges
            .filter(({ status }, index) => status !== "over" || index < ENDED_SHOWN)
            .map(({ id, variant, status, ends_at }) => {
              const moment = localDateAndTime(ends_at as string);
              return (
                <li key={id}>
                  <a
                    href={`/races/${id}`}
                  >{t`${{ variant: getVariant(variant).name }} challenge`}</a>
                  <small>
                    {status === "over" ? t`Ended on ${moment}` : t`Open until ${moment}`}
                  </small>
                </li>
              );
            })}
        </ul>
      )}
    </>
  );
}

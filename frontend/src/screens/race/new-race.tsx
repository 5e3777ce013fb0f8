import { useRef } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { getVariant, VARIANTS } from "../../engine/variants.ts";
import { openRoom } from "../../sync/races.ts";
import { ActionButton, ActionProblem, useAction } from "../parts/action-button.tsx";
import { NEEDS_CONNECTION, raceTablePath, useMyRaces } from "./use-room.ts";

const MINUTES = [5, 10, 15, 20, 30, 45, 60];

export function NewRaceScreen() {
  const form = useRef<HTMLFormElement>(null);
  const action = useAction(NEEDS_CONNECTION);
  setTitle("Race");
  const create = async () => {
    const fields = new FormData(form.current as HTMLFormElement);
    const [variant, minutes] = [String(fields.get("variant")), Number(fields.get("minutes"))];
    return `/races/${(await openRoom(variant, minutes, action.idFor([variant, minutes]))).id}`;
  };
  return (
    <div class="page narrow">
      <h1>Race your friends</h1>
      <p class="lede">
        Two to eight players get the same deal, proved winnable, and the first to win takes it.
        Nobody needs an account.
      </p>
      <MyRaces />
      <form ref={form} class="panel" onSubmit={action.on(create)}>
        <div class="field">
          <label for="variant">Game</label>
          <select id="variant" name="variant">
            {VARIANTS.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </div>
        <div class="field">
          <label for="minutes">Time limit</label>
          <select id="minutes" name="minutes">
            {MINUTES.map((minutes) => (
              <option key={minutes} value={minutes} selected={minutes === 20}>
                {minutes} minutes
              </option>
            ))}
          </select>
          <p class="help">If nobody has won by then: most cards banked, then fewest moves.</p>
        </div>
        <ActionProblem action={action} />
        <button type="submit" aria-disabled={action.busy || undefined}>
          Make a room
        </button>
      </form>
    </div>
  );
}

function MyRaces() {
  const races = useMyRaces();
  const action = useAction(NEEDS_CONNECTION);
  const waiting = races.filter(({ status }) => status === "waiting");
  const running = races.filter(({ status }) => status !== "waiting");
  return (
    <>
      {running.map(({ id, status }) => (
        <p key={id} class="note actions">
          <span>
            You are in a race. <a href={`/races/${id}`}>Go back to it</a>.
          </span>
          {status === "racing" && (
            <ActionButton action={action} work={() => raceTablePath(id)} class="primary">
              Return to your race
            </ActionButton>
          )}
        </p>
      ))}
      <ActionProblem action={action} />
      {waiting.map(({ id, variant }) => (
        <p key={id} class="note">
          You have a seat in <a href={`/races/${id}`}>a race of {getVariant(variant).name}</a> that
          has yet to start.
        </p>
      ))}
    </>
  );
}

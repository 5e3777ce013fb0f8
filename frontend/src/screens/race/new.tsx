import { useState } from "preact/hooks";
import { VARIANTS } from "../../engine/variants.ts";
import { setTitle } from "../../page.ts";
import { openRoom } from "../../sync/races.ts";
import { explain } from "../parts/problem.tsx";

const MINUTES = [5, 10, 15, 20, 30, 45, 60];

export function NewRaceScreen() {
  const [problem, setProblem] = useState("");
  setTitle("Race");
  const create = (event: SubmitEvent) => {
    event.preventDefault();
    const fields = new FormData(event.currentTarget as HTMLFormElement);
    openRoom(String(fields.get("variant")), Number(fields.get("minutes"))).then(
      (room) => location.assign(`/races/${room.id}`),
      (error) => setProblem(explain(error, "Races need a connection.")),
    );
  };
  return (
    <div class="page narrow">
      <h1>Race your friends</h1>
      <p class="lede">
        Two to eight players get the same deal, proved winnable, and the first to win takes it.
        Nobody needs an account.
      </p>
      <form class="panel" onSubmit={create}>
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
        <p class="problem" role="alert">
          {problem}
        </p>
        <button type="submit">Make a room</button>
      </form>
    </div>
  );
}

import { useState } from "preact/hooks";
import { VARIANTS } from "../../engine/variants.ts";
import { setTitle } from "../../page.ts";
import { isSealed } from "../../store/game.ts";
import { myGames } from "../../store/games.ts";
import { raceOf } from "../../sync/leaderboards.ts";
import { fetchRoom, openRoom, type Room } from "../../sync/races.ts";
import { useLoaded } from "../parts/hooks.ts";
import { explain } from "../parts/problem.tsx";

const MINUTES = [5, 10, 15, 20, 30, 45, 60];

async function latestRace(): Promise<Room | undefined> {
  const [id] = (await myGames()).filter(isSealed).flatMap(({ topic }) => raceOf(topic) ?? []);
  return id ? fetchRoom(id) : undefined;
}

export function NewRaceScreen() {
  const { value: latest } = useLoaded(latestRace, []);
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
      {latest?.status === "racing" && (
        <p class="note">
          You are in a race. <a href={`/races/${latest.id}`}>Go back to it</a>.
        </p>
      )}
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

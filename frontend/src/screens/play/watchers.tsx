import { useState } from "preact/hooks";
import type { StoredGame } from "../../store/game.ts";
import { answerTo, api, gamePath } from "../../sync/api.ts";
import { uploadedId } from "../../sync/loop.ts";
import { useLoaded } from "../parts/hooks.ts";
import { explain } from "../parts/problem.tsx";
import { ShareLink } from "../parts/share.tsx";

const PATH = "/api/v1/games/{game_id}/watch";

export function Watchers({ game }: { game: StoredGame }) {
  const [changes, setChanges] = useState(0);
  const [problem, setProblem] = useState("");
  const { value: sharing } = useLoaded(
    async () => (game.acked === null ? undefined : answerTo(api.GET(PATH, gamePath(game.id)))),
    [changes, game.acked === null],
  );
  const change = (method: "POST" | "DELETE") => async () => {
    try {
      const path = gamePath(await uploadedId(game.key));
      await answerTo(method === "POST" ? api.POST(PATH, path) : api.DELETE(PATH, path));
      setChanges(changes + 1);
    } catch (error) {
      setProblem(explain(error));
    }
  };
  return (
    <div class="actions apart">
      {sharing?.key && (
        <>
          <span>Anyone with this link can watch you play.</span>
          <ShareLink path={`/watch/${sharing.key}`} label="Link to watch this game" />
        </>
      )}
      <button type="button" onClick={change(sharing?.key ? "DELETE" : "POST")}>
        {sharing?.key ? "Stop sharing" : "Let others watch"}
      </button>
      <p class="problem" role="alert">
        {problem}
      </p>
    </div>
  );
}

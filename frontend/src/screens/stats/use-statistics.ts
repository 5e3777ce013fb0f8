import { useEffect, useState } from "preact/hooks";
import type { Variant } from "../../engine/variants.ts";
import { myGames, onGameChange } from "../../store/games.ts";
import { identity } from "../../store/identity.ts";
import { onVisible } from "../../store/page-visibility.ts";
import { reachable, sync } from "../../sync/loop.ts";
import * as server from "../../sync/statistics.ts";
import { useLoaded } from "../parts/hooks.ts";

export type Fetching = "asking" | "answered" | "failed";

/** Returns cached statistics at once, and updates when the server answers or a game changes. */
export function useStatistics({ id }: Variant) {
  const [fetching, setFetching] = useState<Fetching>("asking");
  const [tries, setTries] = useState(0);
  const [changes, setChanges] = useState(0);
  const retry = () => setTries((count) => count + 1);
  const changed = () => setChanges((count) => count + 1);
  useEffect(() => onVisible(retry), []);
  useEffect(() => onGameChange(changed), []);
  useEffect(() => {
    let isLatest = true;
    void sync()
      .then(() => Promise.allSettled([server.refreshStatistics(id), server.refreshAttendance()]))
      .then((answers) => {
        if (!isLatest) return;
        setFetching(answers.every(({ status }) => status === "fulfilled") ? "answered" : "failed");
        changed();
      });
    return () => {
      isLatest = false;
    };
  }, [id, tries, reachable.value, identity.value]);
  const { value } = useLoaded(
    async () => ({
      fetching,
      figures: await server.lastStatistics(id),
      attendance: await server.lastAttendance(),
      local: (await myGames()).filter((game) => game.variant === id),
    }),
    [id, changes],
  );
  return value && { ...value, retry };
}

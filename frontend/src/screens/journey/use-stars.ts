import { useEffect, useState } from "preact/hooks";
import { starsWith } from "../../stats/stars.ts";
import { hasUnsent } from "../../store/game.ts";
import { myGames, onGameChange } from "../../store/games.ts";
import { identity } from "../../store/identity.ts";
import { lastStars, refreshStars } from "../../sync/journey.ts";
import { useLoaded } from "../parts/hooks.ts";
import { useLive } from "../parts/use-live.ts";

/** The player's stars for each level. Undefined until this device's have been read. */
export function useStars(): number[] | undefined {
  const [changes, setChanges] = useState(0);
  useEffect(() => onGameChange(() => setChanges((count) => count + 1)), []);
  const inputs = [identity.value.id, changes];
  const known = useLoaded(
    async () => starsWith((await lastStars()) ?? [], await myGames()),
    inputs,
  );
  // The server knows best about the games that it has: a moderator may have removed one.
  const fresh = useLive(async () => {
    const unsent = (await myGames()).filter(hasUnsent);
    return starsWith(await refreshStars(), unsent);
  }, inputs);
  return (fresh.error === undefined && fresh.value) || known.value;
}

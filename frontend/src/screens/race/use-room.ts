import { t } from "@lingui/core/macro";
import { useEffect, useState } from "preact/hooks";
import { fetchMyRaces, fetchRaceGame, fetchRoom, type Racer, type Room } from "../../sync/races.ts";
import { useChanges, useLiveUntil } from "../parts/use-live.ts";

export const racesNeedConnection = (): string => t`Races need a connection.`;

/** The most race sockets that one page opens. */
const MAX_SOCKETS = 3;

const GHOST_POLL_MS = 2500;

const socketOf = (id: string) => `/ws/races/${id}`;
const deadlinesOf = (race: Pick<Room, "starts_at" | "ends_at">) => [race.starts_at, race.ends_at];

export function useRoom(id: string) {
  const changes = useChanges(socketOf(id));
  const { value, error, refresh } = useLiveUntil(
    () => fetchRoom(id),
    [id, changes],
    (room) => [...deadlinesOf(room), ...room.racers.map((racer) => racer.ends_at)],
  );
  useEffect(() => {
    // A ghost's progress follows the clock, so the server has nothing to push.
    if (value?.status !== "racing" || !value.racers.some(({ ghost }) => ghost)) return;
    const timer = setTimeout(refresh, GHOST_POLL_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return { room: value, error, refresh };
}

/** The player's unfinished races, without `except`, and their latest challenges. */
export function useMyRaces(except?: string) {
  const [sockets, setSockets] = useState<string[]>([]);
  const { value } = useLiveUntil(fetchMyRaces, [useChanges(...sockets), except], ({ results }) =>
    results.flatMap(deadlinesOf),
  );
  const races = value?.results.filter(({ id }) => id !== except) ?? [];
  const wanted = races.slice(0, MAX_SOCKETS).map(({ id }) => socketOf(id));
  useEffect(() => setSockets(wanted), [wanted.join()]);
  return { races, challenges: value?.challenges ?? [] };
}

export const myRacer = (room: Room): Racer | undefined => room.racers.find(({ is_me }) => is_me);

/** The address of the player's table in a race. */
export const raceTablePath = async (id: string) => `/games/${(await fetchRaceGame(id)).id}`;

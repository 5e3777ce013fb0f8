import { useEffect, useState } from "preact/hooks";
import { identity } from "../../store/identity.ts";
import { fetchRoom, type Room } from "../../sync/races.ts";
import { useChanges, useLoaded } from "../parts/hooks.ts";

/** Lets the server's clock pass the moment before it is asked again. */
const MARGIN_MS = 50;

/** The room, kept up to date. Nothing is pushed when the clock alone changes it. */
export function useRoom(id: string) {
  const [turns, setTurns] = useState(0);
  const refresh = () => setTurns((count) => count + 1);
  const inputs = [id, turns, useChanges(`/ws/races/${id}`), identity.value];
  const { value: room, error } = useLoaded(() => fetchRoom(id), inputs);
  useEffect(() => {
    const moment = room && nextMoment(room);
    if (!moment) return;
    const timer = setTimeout(refresh, Date.parse(moment) - Date.parse(room.now) + MARGIN_MS);
    return () => clearTimeout(timer);
  }, [room]);
  return { room, error, refresh };
}

const nextMoment = ({ status, starts_at, ends_at }: Room) =>
  ({ waiting: null, starting: starts_at, racing: ends_at, over: null })[status];

export const winnerOf = (room: Room) => room.racers.find(({ seat }) => seat === room.winner);

export function outcomeWords(room: Room): string {
  const winner = winnerOf(room);
  if (winner) return winner.is_me ? "You won the race." : `${winner.name} won the race.`;
  return room.status === "over" ? "Nobody banked a card." : "";
}

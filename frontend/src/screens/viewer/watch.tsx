import { useEffect, useMemo, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { SUITS, UNKNOWN } from "../../engine/cards.ts";
import type { Position } from "../../engine/position.ts";
import { getVariant } from "../../engine/variants.ts";
import { pluralize } from "../../session/table-text.ts";
import { answerTo, api, isRefused, type Schemas } from "../../sync/api.ts";
import { LiveSocket } from "../../sync/socket.ts";
import { gameName } from "../parts/game-name.ts";
import { useTicking } from "../parts/hooks.ts";
import { ReadOnlyTable } from "./read-only-table.tsx";

type Game = Schemas["WatchedGame"];

const fetchGame = (key: string): Promise<Game> =>
  answerTo(api.GET("/api/v1/watch/{key}", { params: { path: { key } } }));

export const openWatch = async (key: string) => <Watch link={key} first={await fetchGame(key)} />;

const IDLE_MS = 120_000;
const STATES = {
  live: "Live",
  idle: "No recent move",
  lost: "Reconnecting…",
  ended: "No longer shared",
};

/** The server closes the socket when the link moves to another game, which triggers a refetch. */
function useWatched(key: string, first: Game) {
  const [game, setGame] = useState(first);
  const [state, setState] = useState<keyof typeof STATES>("live");
  useEffect(() => {
    const show = (heard: Game) => {
      setGame((shown) => {
        const isSame = heard.id === shown.id;
        if (isSame && heard.seq < shown.seq) return shown;
        // A socket's message has no `idle_seconds`.
        return { ...shown, idle_seconds: 0, ...(heard as Partial<Game>) };
      });
      setState("live");
    };
    const look = () =>
      fetchGame(key).then(show, (error) => {
        const ended = isRefused(error, "not_found");
        setState(ended ? "ended" : "lost");
        if (ended) socket.close();
      });
    const socket: LiveSocket = new LiveSocket(
      `/ws/watch/${key}`,
      (message) => (message.type === "game" ? show(message as unknown as Game) : look()),
      look,
    );
    return () => socket.close();
  }, [key, game.id]);
  const movedAt = useMemo(() => Date.now() - 1000 * game.idle_seconds, [game.id, game.seq]);
  const isIdle = useTicking(() => Date.now() - movedAt > IDLE_MS, [movedAt]);
  return { game, state: state === "live" && isIdle ? "idle" : state };
}

function Watch({ link, first }: { link: string; first: Game }) {
  const { game, state } = useWatched(link, first);
  const position = useMemo(() => positionOf(game), [game.id, game.seq]);
  setTitle(`Watching ${game.player ?? "a guest"}`);
  return (
    <ReadOnlyTable
      key={game.id}
      title={`${game.player ?? "A guest"}${game.is_bot ? " (bot)" : ""} at ${gameName(game)}`}
      links={<a href={`/play/${game.variant}/${game.seed}`}>Try this deal</a>}
      position={position}
    >
      <p class="watching">
        <b role="status" data-state={state}>
          {game.status === "won" && state !== "ended" ? "Won" : STATES[state]}
        </b>
        <span id="moves">{pluralize(game.seq, "move")}</span>
        <span>{game.board.banked} banked</span>
      </p>
    </ReadOnlyTable>
  );
}

const positionOf = ({ variant, board }: Game): Position => ({
  variant: getVariant(variant),
  columns: board.columns.map(({ down, up }) => ({ down: Array(down).fill(UNKNOWN), up })),
  stock: Array(board.stock).fill(UNKNOWN),
  foundations: [...SUITS].flatMap((suit) => board.foundations[suit]),
});

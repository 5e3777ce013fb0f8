import { t } from "@lingui/core/macro";
import { useEffect, useMemo, useState } from "preact/hooks";
import { setTitle } from "../../browser/page.ts";
import { SUITS, UNKNOWN } from "../../engine/cards.ts";
import type { Position } from "../../engine/position.ts";
import { getVariant } from "../../engine/variants.ts";
import { moveCount } from "../../locale/counts.ts";
import { api, type Schemas } from "../../sync/api.ts";
import { answerTo, isRefused } from "../../sync/http.ts";
import { LiveSocket } from "../../sync/socket.ts";
import { gameName } from "../parts/game-name.ts";
import { useTicking } from "../parts/hooks.ts";
import { ReadOnlyTable } from "./read-only-table.tsx";

type Game = Schemas["WatchedGame"];

const fetchGame = (key: string): Promise<Game> =>
  answerTo(api.GET("/api/v1/watch/{key}", { params: { path: { key } } }));

export const openWatch = async (key: string) => <Watch link={key} first={await fetchGame(key)} />;

const IDLE_MS = 120_000;
const stateTexts = () => ({
  live: t`Live`,
  idle: t`No recent move`,
  lost: t`Reconnecting…`,
  ended: t`No longer shared`,
});
type State = keyof ReturnType<typeof stateTexts>;

/** The server closes the socket when the link moves to another game, which triggers a refetch. */
function useWatched(key: string, first: Game) {
  const [game, setGame] = useState(first);
  const [state, setState] = useState<State>("live");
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
      // It closes whenever the link moves to another game, which should show soon.
      1000,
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
  const name = game.player ?? t`A guest`;
  const player = game.is_bot ? t`${name} (bot)` : name;
  setTitle(game.player ? t`Watching ${name}` : t`Watching a guest`);
  return (
    <ReadOnlyTable
      key={game.id}
      title={t`${player} at ${{ game: gameName(game) }}`}
      links={<a href={`/play/${game.variant}/${game.seed}`}>{t`Try this deal`}</a>}
      position={position}
    >
      <p class="watching">
        <b role="status" data-state={state}>
          {game.status === "won" && state !== "ended" ? t`Won` : stateTexts()[state]}
        </b>
        <span id="moves">{moveCount(game.seq)}</span>
        <span>{t`${{ count: game.board.banked }} banked`}</span>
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

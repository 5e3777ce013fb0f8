from typing import NamedTuple

from games.engine.hint_search import NoChain, find_chain
from games.engine.moves import play
from games.engine.notation import DEAL, Move
from games.engine.outlook import outlook
from games.engine.position import Position, is_won, masked
from games.engine.purposes import Purpose, candidates, has_way_forward, purpose
from games.engine.rules import legal_moves


class Hint(NamedTuple):
    moves: list[Move]
    """Best first. Following the first never repeats a position."""
    dead_end: bool = False
    """A complete search found no way forward."""
    can_rearrange: bool = False
    """The hint names the stock, though cards could still be rearranged."""


def hint(actual: Position) -> Hint:
    position = masked(actual)
    if is_won(position):
        return Hint([])
    useful = candidates(position)
    if position.stock:
        if useful:
            return Hint(_best_first(position, useful))
        return Hint([DEAL], can_rearrange=len(legal_moves(position)) > 1)
    if has_way_forward(position):
        return Hint(_best_first(position, [move for move in useful if _keeps_way(position, move)]))
    chain = find_chain(position)
    if not isinstance(chain, NoChain):
        return Hint([chain])
    if useful:
        return Hint(_best_first(position, useful))
    return Hint([], dead_end=chain is NoChain.EXHAUSTED)


def _keeps_way(position: Position, move: Move) -> bool:
    # Skip a move that leaves no FORWARD move: `find_chain` would only suggest reversing it.
    return purpose(position, move) is Purpose.FORWARD or has_way_forward(play(position, move))


def _best_first(position: Position, moves: list[Move]) -> list[Move]:
    if len(moves) == 1:
        return moves
    return sorted(moves, key=lambda move: -outlook(play(position, move)))

"""Plain facts that steer a search. The kernel has the same ones for its own layouts."""

from itertools import pairwise

from games.engine.cards import SUITS, UNKNOWN, fits, is_red, rank, suit
from games.engine.notation import Bank, DealRow, Move, Shift
from games.engine.position import Position, can_bank


def progress_of(position: Position, move: Move) -> int:
    """A rough measure, which steadies the search where the network sees little difference."""
    assert not isinstance(move, DealRow)
    down, up = position.columns[move.source]
    height = len(up) - (move.count if isinstance(move, Shift) else 1)
    gain = 0
    if height == 0:
        gain = 3
    elif not fits(up[height], up[height - 1]):
        gain = 4 if down or any(rank(card) < rank(up[height]) for card in up[:height]) else 2
    fills_space = isinstance(move, Shift) and not position.columns[move.target].up
    return gain - 3 * fills_space


def safe_bank(position: Position) -> Bank | None:
    """A bank that cannot hurt: its twin, and all that could lie on it, can follow it."""
    for source, (_, up) in enumerate(position.columns):
        if up and can_bank(position, up[-1]):
            lower_piles = zip(SUITS, position.foundations[1::2], strict=True)
            if all(height >= rank(up[-1]) - _lag(up[-1], of) for of, height in lower_piles):
                return Bank(source)
    return None


def is_sorted(position: Position) -> bool:
    """Every card shows and none lies on a lower one, so banking the lowest each time wins."""
    return not position.stock and all(
        not down and UNKNOWN not in up and all(rank(a) >= rank(b) for a, b in pairwise(up))
        for down, up in position.columns
    )


def shape_of(position: Position) -> object:
    """Equal for positions that differ only in which of two like cards a run lies on."""
    heads = [
        card + ("loose" if height else "lowest")
        for _, up in position.columns
        for height, card in enumerate(up)
        if not (height and fits(card, up[height - 1]))
    ]
    return *sorted(heads), position.foundations


def _lag(card: str, other_suit: str) -> int:
    if other_suit == suit(card):
        return 1
    return 3 if is_red("A" + other_suit) == is_red(card) else 2

from enum import Enum, auto

from games.engine.cards import fits
from games.engine.notation import Bank, Move, Shift
from games.engine.position import Column, Position, can_bank
from games.engine.rules import legal_moves


class Purpose(Enum):
    """What a move achieves."""

    FORWARD = auto()
    """Banks a card, turns one, or lifts a run off a card that it does not fit."""
    CLEAR = auto()
    """Puts a whole column onto a card, leaving a space."""
    UNCOVER = auto()
    """Shifts a run off a card that it fits, which can then be banked."""
    REARRANGE = auto()
    """Any other shift; the only kind that is not useful."""
    DEAL = auto()


def purpose(position: Position, move: Move) -> Purpose:
    if not isinstance(move, Shift):
        return Purpose.FORWARD if isinstance(move, Bank) else Purpose.DEAL
    down, up = position.columns[move.source]
    if move.count == len(up):
        if down:
            return Purpose.FORWARD
        return Purpose.CLEAR if position.columns[move.target].up else Purpose.REARRANGE
    beneath = up[-move.count - 1]
    if not fits(up[-move.count], beneath):
        return Purpose.FORWARD
    return Purpose.UNCOVER if can_bank(position, beneath) else Purpose.REARRANGE


def has_way_forward(position: Position) -> bool:
    return any(purpose(position, move) is Purpose.FORWARD for move in legal_moves(position))


def candidates(position: Position) -> list[Move]:
    """The useful moves, without those that could reverse one another.

    A bank stays available until a FORWARD move, and only one run can uncover it, so these moves
    cannot form a cycle.
    """
    moves = legal_moves(position)
    bank_available = any(isinstance(move, Bank) for move in moves)

    def allowed(move: Move) -> bool:
        aim = purpose(position, move)
        if aim is Purpose.CLEAR and isinstance(move, Shift):
            return not can_bank(position, position.columns[move.target].up[-1])
        return aim is Purpose.FORWARD or (aim is Purpose.UNCOVER and not bank_available)

    return [move for move in moves if allowed(move)]


def fingerprint(position: Position) -> tuple[Column, ...]:
    """Equal for masked positions that differ only in the order of their columns."""
    return tuple(sorted(position.columns))

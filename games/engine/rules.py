from functools import cache
from operator import getitem

from games.engine.cards import FITTING, KING, RANKS, SUITS, UNKNOWN, Card, fits, rank, suit
from games.engine.notation import DEAL, Bank, DealRow, Move, Shift
from games.engine.position import Column, Position, can_bank, run_length
from games.engine.reasons import Reason
from games.engine.variants import LETTERS

_EVERY_CARD = [card for card in FITTING if card != UNKNOWN]
_KINGS = [card for card in _EVERY_CARD if rank(card) == KING]
_NEXT_ON_PILE = [[*(r + s for r in RANKS), None] for s in SUITS for _ in range(2)]
"""For each foundation, the card that it takes at each height."""
# Making a frozen object takes longer than finding the move.
_bank, _shift = cache(Bank), cache(Shift)


def _takes(position: Position, column: Column, card: Card) -> bool:
    if column.up:
        return fits(card, column.up[-1])
    return not position.variant.spaces_take_kings_only or rank(card) == KING


def legal_moves(position: Position) -> list[Move]:
    """Column by column from the left, and the stock last. The hint breaks ties in this order."""
    moves: list[Move] = []
    in_space = _KINGS if position.variant.spaces_take_kings_only else _EVERY_CARD
    targets: dict[Card, tuple[int, ...]] = {}
    for target, (_, up) in enumerate(position.columns):
        for card in FITTING[up[-1]] if up else in_space:
            targets[card] = (*targets[card], target) if card in targets else (target,)
    bankable = set(map(getitem, _NEXT_ON_PILE, position.foundations))
    for source, column in enumerate(position.columns):
        up = column.up
        if up and up[-1] in bankable:
            moves.append(_bank(source))
        count = run_length(column)
        while count:
            if up[-count] in targets:
                for target in targets[up[-count]]:
                    moves.append(_shift(source, target, count))
            count -= 1
    if position.stock:
        moves.append(DEAL)
    return moves


def objection(position: Position, move: Move) -> str | None:
    """Why the rules forbid a move, in English, or None."""
    reason = why_illegal(position, move)
    return str(reason) if reason else None


def why_illegal(position: Position, move: Move) -> Reason | None:
    """It reads only what is face up, so a refusal cannot give away a sealed card."""
    if isinstance(move, DealRow):
        return None if position.stock else Reason("stock_empty")
    furthest = max(move.source, move.target) if isinstance(move, Shift) else move.source
    if furthest >= len(position.columns):
        missing = {"variant": position.variant.name, "column": LETTERS[furthest]}
        return Reason("no_such_column", missing)
    up = position.columns[move.source].up
    if not up:
        return Reason("column_empty", {"column": LETTERS[move.source]})
    top = up[-1]
    if top == UNKNOWN:
        return Reason("card_not_turned")
    if isinstance(move, Shift):
        return _why_illegal_shift(position, move)
    if can_bank(position, top):
        return None
    needed = RANKS[rank(top) - 2] + suit(top)
    return Reason("not_next_on_foundation", {"card": top, "needed": needed})


def _why_illegal_shift(position: Position, move: Shift) -> Reason | None:
    if move.source == move.target:
        return Reason("same_column")
    source, target = position.columns[move.source], position.columns[move.target]
    if move.count > len(source.up):
        return Reason("too_few_cards", {"column": LETTERS[move.source]})
    if move.count > run_length(source):
        return Reason("not_a_run")
    card = source.up[-move.count]
    if _takes(position, target, card):
        return None
    if not target.up:
        return Reason("space_needs_king")
    beneath = target.up[-1]
    code = "wrong_colour" if rank(card) + 1 == rank(beneath) else "wrong_rank"
    return Reason(code, {"card": card, "beneath": beneath})

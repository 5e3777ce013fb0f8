from collections import defaultdict

from games.engine.cards import KING, RANKS, UNKNOWN, Card, fits, rank, suit
from games.engine.notation import DEAL, Bank, DealRow, Move, Shift
from games.engine.position import Column, Position, can_bank, run_length
from games.engine.reasons import Reason
from games.engine.variants import LETTERS


def _takes(position: Position, column: Column, card: Card) -> bool:
    if column.up:
        return fits(card, column.up[-1])
    return not position.variant.spaces_take_kings_only or rank(card) == KING


def _likely_targets(position: Position) -> defaultdict[int, list[int]]:
    """For each rank, the columns that are worth trying, from the left."""
    lowest_in_space = KING if position.variant.spaces_take_kings_only else 1
    targets = defaultdict(list)
    for target, (_, up) in enumerate(position.columns):
        for wanted in [rank(up[-1]) - 1] if up else range(lowest_in_space, KING + 1):
            targets[wanted].append(target)
    return targets


def legal_moves(position: Position) -> list[Move]:
    """Column by column from the left, and the stock last. The hint breaks ties in this order."""
    moves: list[Move] = []
    targets = _likely_targets(position)
    for source, column in enumerate(position.columns):
        if column.up and can_bank(position, column.up[-1]):
            moves.append(Bank(source))
        for count in range(run_length(column), 0, -1):
            card = column.up[-count]
            for target in targets[rank(card)]:
                if target != source and _takes(position, position.columns[target], card):
                    moves.append(Shift(source, target, count))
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

from collections import defaultdict

from games.engine.cards import KING, RANKS, UNKNOWN, Card, card_name, fits, rank, suit
from games.engine.notation import DEAL, Bank, DealRow, Move, Shift
from games.engine.position import Column, Position, can_bank, run_length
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
    """Why the rules forbid a move, or None. It reads only what is face up."""
    if isinstance(move, DealRow):
        return None if position.stock else "The stock is empty."
    furthest = max(move.source, move.target) if isinstance(move, Shift) else move.source
    if furthest >= len(position.columns):
        return f"{position.variant.name} has no column {LETTERS[furthest]}."
    up = position.columns[move.source].up
    if not up:
        return f"Column {LETTERS[move.source]} is empty."
    top = up[-1]
    if top == UNKNOWN:
        return "That card has not turned yet."
    if isinstance(move, Shift):
        return _shift_objection(position, move)
    if can_bank(position, top):
        return None
    needed = RANKS[rank(top) - 2] + suit(top)
    return f"The {card_name(top)} needs the {card_name(needed)} on top of a foundation."


def _shift_objection(position: Position, move: Shift) -> str | None:
    if move.source == move.target:
        return "The cards are in that column already."
    source, target = position.columns[move.source], position.columns[move.target]
    if move.count > len(source.up):
        return f"Column {LETTERS[move.source]} has too few face-up cards."
    if move.count > run_length(source):
        return "Cards move together only if they run down in alternating colours."
    card = source.up[-move.count]
    if _takes(position, target, card):
        return None
    if not target.up:
        return "A space takes only a king, or a run headed by one."
    beneath = target.up[-1]
    right_rank = rank(card) + 1 == rank(beneath)
    need = "colours must alternate" if right_rank else "it must be one rank lower"
    return f"The {card_name(card)} cannot go on the {card_name(beneath)}: {need}."

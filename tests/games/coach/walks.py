import random

from games.engine.hint import hint
from games.engine.moves import play
from games.engine.position import opening
from games.engine.rules import legal_moves


def careless_game(variant, seed, straying=0.1):
    """The start and the moves of a game by the plain hint, with some moves chosen at random."""
    dice, moves = random.Random(seed), []
    start = position = opening(variant, str(seed))
    while hinted := hint(position).moves:
        moves.append(dice.choice(legal_moves(position)) if dice.random() < straying else hinted[0])
        position = play(position, moves[-1])
    return start, moves


def with_hidden_cards_shuffled(start, still_hidden, dice):
    """Another deal, which differs from `start` only in cards that a later position still hides."""
    counts = [len(column.down) for column in still_hidden.columns]
    dealt = len(start.stock) - len(still_hidden.stock)
    hidden = [card for column in still_hidden.columns for card in column.down]
    hidden += still_hidden.stock
    dice.shuffle(hidden)
    columns = tuple(
        column._replace(down=(*(hidden.pop() for _ in range(count)), *column.down[count:]))
        for column, count in zip(start.columns, counts, strict=True)
    )
    return start._replace(columns=columns, stock=(*start.stock[:dealt], *hidden))

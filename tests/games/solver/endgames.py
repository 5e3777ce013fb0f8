"""Small positions, and the truth about them, by playing every move through the plain engine."""

import random
from collections import defaultdict
from dataclasses import replace
from functools import cache

from games.engine.cards import KING, RANKS, SUITS
from games.engine.moves import play
from games.engine.position import Column, Position, is_won
from games.engine.rules import legal_moves
from games.engine.variants import LETTERS, VARIANTS

MAX_POSITIONS = 600


def narrowed(variant, columns):
    """With few columns, a dozen cards are enough to lose with."""
    short_by = min(variant.columns - len(variant.last_row), 1)
    return replace(variant, columns=columns, last_row=LETTERS[short_by:columns])


def random_endgame(dice, variant, *, cards, rows):
    heights = [KING] * 8
    # Some piles lag far behind, as they do in play.
    lags = [dice.random() ** 2 for _ in heights]
    while sum(heights) > 8 * KING - cards:
        (pile,) = dice.choices(range(8), lags)
        heights[pile] = max(heights[pile] - 1, 0)
    pack = [r + SUITS[pile // 2] for pile, height in enumerate(heights) for r in RANKS[height:]]
    dice.shuffle(pack)
    in_stock = rows and (rows - 1) * variant.columns + len(variant.last_row)
    piles = [[] for _ in range(variant.columns)]
    for card in pack[in_stock:]:
        dice.choice(piles).append(card)
    downs = [dice.randrange(len(pile) or 1) * (not variant.passes_face_up) for pile in piles]
    return Position(
        variant,
        tuple(Column(tuple(p[:n]), tuple(p[n:])) for p, n in zip(piles, downs, strict=True)),
        tuple(pack[:in_stock]),
        tuple(h for suit in range(0, 8, 2) for h in sorted(heights[suit : suit + 2], reverse=True)),
    )


def graph_from(start):
    """Where each move leads from each position within reach. None if there are too many."""
    graph, waiting = {}, [start]
    while waiting:
        position = waiting.pop()
        if position not in graph:
            graph[position] = {move: play(position, move) for move in legal_moves(position)}
            waiting.extend(graph[position].values())
            if len(graph) > MAX_POSITIONS:
                return None
    return graph


def winnable_in(graph):
    parents = defaultdict(list)
    for position, moves in graph.items():
        for child in moves.values():
            parents[child].append(position)
    winnable, waiting = set(), list(filter(is_won, graph))
    while waiting:
        position = waiting.pop()
        if position not in winnable:
            winnable.add(position)
            waiting.extend(parents[position])
    return winnable


@cache
def solved_endgames(count=300):
    """Pairs of a whole graph and its winnable positions, for every variant, with stock and not."""
    dice, solved = random.Random(1), []
    while len(solved) < count:
        variant = narrowed(dice.choice(list(VARIANTS.values())), dice.randint(2, 4))
        start = random_endgame(dice, variant, cards=dice.randint(9, 16), rows=dice.randrange(3))
        if graph := graph_from(start):
            solved.append((graph, winnable_in(graph)))
    return solved

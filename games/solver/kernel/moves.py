"""The rules again, on a node. A move is twelve bits: its source, target and count."""

from games.solver.kernel.cards import rank
from games.solver.kernel.jit import compiled, highest_bit, lowest_bit
from games.solver.kernel.layout import MAX_COLUMNS, NO_CARD, Layout
from games.solver.kernel.nodes import Node
from games.solver.kernel.sets import EVERY_CARD, KINGS, held_by, lower_than, next_after
from games.solver.kernel.stacks import Stacks, less_cards, with_card

MOVE_BITS = 12
DEAL = 0
NO_MOVE = 1
"""Like DEAL, it has a count of 0, which no other move has."""
FOUNDATION = MAX_COLUMNS
"""The target of a bank."""


@compiled
def encode(source: int, target: int, count: int) -> int:
    return source | target << 4 | count << 8


@compiled
def decode(move: int) -> tuple[int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8


@compiled
def is_shift(move: int) -> bool:
    _, target, count = decode(move)
    return count > 0 and target != FOUNDATION


@compiled
def top(stacks: Stacks, node: Node, column: int) -> int:
    card: int = stacks[node["stacks"][column]]["card"]
    return card


@compiled
def wanted(node: Node) -> int:
    """The set of cards that a foundation would take."""
    return next_after(node["once"]) | next_after(node["twice"])


@compiled
def space_fillers(layout: Layout) -> int:
    return KINGS if layout["kings_only"] else EVERY_CARD


@compiled
def list_moves(layout: Layout, stacks: Stacks, node: Node) -> int:
    """Put every legal move in layout["moves"], and return how many there are."""
    moves, listed, bankable, tops = layout["moves"], 0, wanted(node), 0
    for column in range(layout["columns"]):
        tops |= 1 << top(stacks, node, column)
    movable = _taken_by(layout, tops)
    for source in range(layout["columns"]):
        card, run = top(stacks, node, source), stacks[node["stacks"][source]]["run"]
        if bankable >> card & 1:
            moves[listed] = encode(source, FOUNDATION, 1)
            listed += 1
        for target in range(layout["columns"] if run & movable else 0):
            heads = run & _taken_by(layout, 1 << top(stacks, node, target))
            while heads:
                moves[listed] = encode(source, target, rank(lowest_bit(heads)) - rank(card) + 1)
                listed += 1
                heads &= heads - 1
    if node["rows_left"]:
        moves[listed] = DEAL
        listed += 1
    return listed


@compiled
def _taken_by(layout: Layout, tops: int) -> int:
    """The cards that can go on this set of top cards, in which NO_CARD stands for a space."""
    return held_by(tops) | (space_fillers(layout) if tops >> NO_CARD & 1 else 0)


@compiled
def play(layout: Layout, stacks: Stacks, node: Node, move: int) -> None:
    source, target, count = decode(move)
    if move == DEAL:
        _deal(layout, stacks, node)
    elif target == FOUNDATION:
        bank(stacks, node, source)
    else:
        left, built = shifted(stacks, node["stacks"][source], node["stacks"][target], count)
        node["stacks"][source], node["stacks"][target] = left, built


@compiled
def bank(stacks: Stacks, node: Node, column: int) -> None:
    stack = stacks[node["stacks"][column]]
    node["twice"] |= node["once"] & 1 << stack["card"]
    node["once"] |= 1 << stack["card"]
    node["stacks"][column] = stack["below"]
    node["cards_left"] -= 1


@compiled
def shifted(stacks: Stacks, source: int, target: int, count: int) -> tuple[int, int]:
    """What the two stacks become."""
    cards = stacks[source]["run"] & lower_than(stacks[source]["card"] + 4 * count)
    while cards:
        card = highest_bit(cards)
        target = with_card(stacks, target, card)
        cards ^= 1 << card
    return less_cards(stacks, source, count), target


@compiled
def _deal(layout: Layout, stacks: Stacks, node: Node) -> None:
    node["rows_left"] -= 1
    for column in range(layout["columns"]):
        card = layout["rows"][node["rows_left"], column]
        if card != NO_CARD:
            node["stacks"][column] = with_card(stacks, node["stacks"][column], card)

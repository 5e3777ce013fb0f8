"""The rules again, on a layout. A move is twelve bits: its source, target and count."""

from games.engine.cards import KING
from games.solver.kernel.cards import fits, rank, suit
from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import MAX_COLUMNS, NO_CARD, Layout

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
def top(layout: Layout, column: int) -> int:
    height = layout["height"][column]
    card: int = layout["cards"][column, height - 1] if height else NO_CARD
    return card


@compiled
def can_bank(layout: Layout, card: int) -> bool:
    return rank(card) - 1 in (layout["high"][suit(card)], layout["low"][suit(card)])


@compiled
def fills_space(layout: Layout, card: int) -> bool:
    return not layout["kings_only"] or rank(card) == KING


@compiled
def is_packed(layout: Layout, column: int, index: int) -> bool:
    """Whether the card at this height lies on a face-up card that it fits."""
    is_on_face_up: bool = index > layout["down"][column]
    return is_on_face_up and fits(
        layout["cards"][column, index], layout["cards"][column, index - 1]
    )


@compiled
def run_length(layout: Layout, column: int) -> int:
    height: int = layout["height"][column]
    head = max(height - 1, 0)
    while is_packed(layout, column, head):
        head -= 1
    return height - head


@compiled
def list_moves(layout: Layout) -> int:
    """Put every legal move in layout["moves"], and return how many there are."""
    moves, listed = layout["moves"], 0
    for source in range(layout["columns"]):
        card, run = top(layout, source), run_length(layout, source)
        if not run:
            continue
        if can_bank(layout, card):
            moves[listed] = encode(source, FOUNDATION, 1)
            listed += 1
        for target in range(layout["columns"]):
            beneath = top(layout, target)
            if beneath != NO_CARD:
                count = rank(beneath) - rank(card)
                if 0 < count <= run and fits(head_of(layout, source, count), beneath):
                    moves[listed] = encode(source, target, count)
                    listed += 1
            else:
                for count in range(KING + 1 - rank(card) if layout["kings_only"] else 1, run + 1):
                    moves[listed] = encode(source, target, count)
                    listed += 1
    if layout["rows_left"]:
        moves[listed] = DEAL
        listed += 1
    return listed


@compiled
def head_of(layout: Layout, column: int, count: int) -> int:
    """The bottom card of the top `count`."""
    card: int = layout["cards"][column, layout["height"][column] - count]
    return card


@compiled
def play(layout: Layout, move: int) -> None:
    if move == DEAL:
        _deal(layout)
        return
    source, target, count = decode(move)
    if target == FOUNDATION:
        card = top(layout, source)
        if layout["high"][suit(card)] == rank(card) - 1:
            layout["high"][suit(card)] += 1
        else:
            layout["low"][suit(card)] += 1
        layout["cards_left"] -= 1
        layout["height"][source] -= 1
    else:
        _carry(layout, source, target, count)
    if 0 < layout["down"][source] == layout["height"][source]:
        layout["down"][source] -= 1


@compiled
def _deal(layout: Layout) -> None:
    layout["rows_left"] -= 1
    for column in range(layout["columns"]):
        card = layout["rows"][layout["rows_left"], column]
        if card != NO_CARD:
            _add(layout, column, card)


@compiled
def _carry(layout: Layout, source: int, target: int, count: int) -> None:
    layout["height"][source] -= count
    for index in range(count):
        _add(layout, target, layout["cards"][source, layout["height"][source] + index])


@compiled
def _add(layout: Layout, column: int, card: int) -> None:
    layout["cards"][column, layout["height"][column]] = card
    layout["height"][column] += 1

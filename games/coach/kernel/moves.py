"""The moves that the search tries, and playing one on a layout. A move is packed into a number."""

from games.coach import features as f
from games.coach.kernel.jit import compiled
from games.coach.kernel.layout import (
    BANKED,
    NONE,
    Array,
    Record,
    fits,
    is_loose,
    is_red,
    rank_of,
    stage_of,
    suit_of,
)
from games.coach.kernel.listing import append, list_support, list_top, list_twins
from games.engine.cards import KING
from games.engine.notation import Bank, Move, Shift

FOUNDATION = 15
MOST_MOVES = 2000
THEN_BANK = 1 << 20
"""Marks a shift that is followed by banking the card that it uncovers."""


@compiled
def pack(source: int, target: int, count: int, head: int) -> int:
    return source | target << 4 | count << 8 | head << 12


@compiled
def unpack(move: int) -> tuple[int, int, int, int]:
    return move & 15, move >> 4 & 15, move >> 8 & 15, move >> 12 & 127


def engine_move(move: int) -> Move:
    source, target, count, _ = unpack(move)
    return Bank(source) if target == FOUNDATION else Shift(source, target, count)


@compiled
def pile_for(layout: Record, copy: int) -> int:
    for pile in range(2 * suit_of(copy), 2 * suit_of(copy) + 2):
        if layout["piles"][pile] == rank_of(copy) - 1:
            return pile
    return NONE


@compiled
def safe_bank(layout: Record) -> int:
    """A bank that cannot hurt, or NONE: its twin, and all that could lie on it, can follow it."""
    for source in range(layout["columns"]):
        copy = layout["top"][source]
        if copy == NONE or pile_for(layout, copy) == NONE:
            continue
        safe = True
        for suit in range(4):
            lag = 1 if suit == suit_of(copy) else 3 if suit + suit_of(copy) == 3 else 2
            safe &= layout["piles"][2 * suit + 1] >= rank_of(copy) - lag
        if safe:
            return pack(source, FOUNDATION, 1, copy)
    return NONE


@compiled
def following_bank(layout: Record, played: int) -> int:
    """The bank that belongs to the same step of the search as the move just played, or NONE."""
    if layout["turning"] != NONE:
        return NONE
    if played & THEN_BANK:
        source = played & 15
        return pack(source, FOUNDATION, 1, layout["top"][source])
    return safe_bank(layout)


@compiled
def list_moves(layout: Record, moves: Array) -> int:
    """The banks and shifts worth trying. A run leaves a card that it fits only to go into a space,
    or so that the card is banked at once."""
    # For each rank and colour, a bit that is set if some column's top card would hold it.
    held = spaces = kinds = found = 0
    for column in range(layout["columns"]):
        top = layout["top"][column]
        if top != NONE:
            held |= 1 << 2 * rank_of(top) - 1 - is_red(top)
        else:
            # Two spaces are alike unless the last row skips one of them.
            kind = 2 if layout["skipped"][column] and layout["stock"] else 1
            spaces |= (not kinds & kind) << column
            kinds |= kind
    for source in range(layout["columns"]):
        head, count = layout["top"][source], 1
        if head != NONE and pile_for(layout, head) != NONE:
            moves[found] = pack(source, FOUNDATION, 1, head)
            found += 1
        while head != NONE:
            beneath = layout["beneath"][head]
            wants_space = beneath != NONE or layout["down"][source] > 0
            wants_space = wants_space and (rank_of(head) == KING or not layout["kings_only"])
            if spaces * wants_space or held >> 2 * rank_of(head) + is_red(head) & 1:
                found = _list_shifts(
                    layout, source, count, head, spaces * wants_space, moves, found
                )
            head, count = beneath if beneath != NONE and fits(head, beneath) else NONE, count + 1
    return found


@compiled
def _list_shifts(
    layout: Record, source: int, count: int, head: int, spaces: int, moves: Array, found: int
) -> int:
    beneath = layout["beneath"][head]
    is_packed = beneath != NONE and fits(head, beneath)
    for target in range(layout["columns"]):
        top = layout["top"][target]
        if spaces >> target & 1 if top == NONE else fits(head, top):
            if is_packed and pile_for(layout, beneath) != NONE:
                moves[found] = pack(source, target, count, head) | THEN_BANK
                found += 1
            if top == NONE or not is_packed:
                moves[found] = pack(source, target, count, head)
                found += 1
    return found


@compiled
def play(layout: Record, move: int, removed: Record, added: Record) -> None:
    """Plays a move, and lists the features that it changes."""
    source, target, _, head = unpack(move)
    removed["count"] = added["count"] = 0
    list_top(removed, layout, source)
    list_support(removed, layout, source, head)
    last = layout["top"][source]
    _lift(layout, source, head, removed, added)
    list_top(added, layout, source)
    if target == FOUNDATION:
        layout["piles"][pile_for(layout, head)] += 1
        _set_cover(layout, head, BANKED, removed, added)
    else:
        list_top(removed, layout, target)
        layout["beneath"][head] = layout["top"][target]
        layout["top"][target] = last
        list_support(added, layout, target, head)
        list_top(added, layout, target)


@compiled
def _lift(layout: Record, source: int, head: int, removed: Record, added: Record) -> None:
    beneath = layout["top"][source] = layout["beneath"][head]
    if is_loose(layout, head):
        while beneath != NONE:
            _set_cover(layout, beneath, layout["cover"][beneath] - 1, removed, added)
            beneath = layout["beneath"][beneath]
    elif beneath == NONE and layout["down"][source]:
        append(removed, f.STAGE + stage_of(layout))
        append(removed, f.FACE_DOWN + layout["down"][source])
        layout["down"][source] -= 1
        layout["turning"] = source
        append(added, f.STAGE + stage_of(layout))
        append(added, f.FACE_DOWN + layout["down"][source])


@compiled
def _set_cover(layout: Record, copy: int, cover: int, removed: Record, added: Record) -> None:
    shows = cover < f.BURIED
    if shows:
        list_twins(removed, layout, copy >> 1)
    layout["cover"][copy] = cover
    if shows:
        list_twins(added, layout, copy >> 1)


@compiled
def progress_of(layout: Record, move: int) -> int:
    """A rough measure, which steadies the search where the network sees little difference."""
    source, target, _, head = unpack(move)
    beneath, gain = layout["beneath"][head], 0
    if beneath == NONE:
        gain = 3
    elif not fits(head, beneath):
        gain = 2
        while beneath != NONE and rank_of(beneath) >= rank_of(head):
            beneath = layout["beneath"][beneath]
        gain += 2 * (beneath != NONE or layout["down"][source] > 0)
    if target == FOUNDATION:
        return gain
    return gain - 3 * int(layout["top"][target] == NONE)

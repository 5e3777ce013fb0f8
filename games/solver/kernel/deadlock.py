"""Proves an endgame lost by losing an easier game. docs/solver.md gives the argument.

Each column is cut into packed runs, and only its top run is open. The one move is to lift that
run's head, which opens the run beneath. Where lifted cards lie is forgotten: it is enough that
there are as many places as they need. Cards are banked only when a lift needs that.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.solver.kernel.holders import short_of_holders, with_spare_holders
from games.solver.kernel.jit import MIXER, compiled, highest_bit, lowest_bit, new_table
from games.solver.kernel.layout import MAX_COLUMNS, Layout
from games.solver.kernel.moves import space_fillers
from games.solver.kernel.nodes import Node
from games.solver.kernel.quick_deadlock import COLUMN, head_to_lift, is_plainly_deadlocked
from games.solver.kernel.sets import (
    Bag,
    lower_than,
    minus,
    peers_of,
    plus,
    suit_of,
    supported_by,
)
from games.solver.kernel.stacks import EMPTY, Stacks

_MAX_WAITING = 2048
_WORK_OF_QUICK_TEST = 4

State: TypeAlias = Any
"""A record with the fields of STATE."""

_KEY = [
    # Each column's `head_to_lift`.
    ("heads", np.uint32, MAX_COLUMNS),
    ("banked", np.int64, 2),
]
STATE = np.dtype(
    [
        *_KEY,
        # The banked cards and those of every run that has been open; and those of them that are
        # not heads waiting to move.
        ("opened", np.int64, 2),
        ("lifted", np.int64, 2),
        ("spaces", np.int64),
        ("hash", np.int64),
    ]
)
SEEN = np.dtype([*_KEY, ("era", np.int64)])

_ERA, _WORK, _LIMIT, _WAITING = range(4)


class Deadlocks(NamedTuple):
    seen: NDArray[np.void]
    """States of the current era are lost, or being searched. Any may be overwritten."""
    waiting: NDArray[np.void]
    """States yet to be searched from. The last place holds the one in hand."""
    banks: NDArray[np.int64]
    """Bags of banked cards that are yet to be tried for one lift."""
    counts: NDArray[np.int64]
    columns: NDArray[np.void]


def new_deadlocks(slots: int) -> Deadlocks:
    """`slots` must be a power of two."""
    return Deadlocks(
        new_table(slots, SEEN),
        np.empty(_MAX_WAITING + 1, STATE),
        np.empty((_MAX_WAITING, 2), np.int64),
        np.array([1, 0, 0, 0], np.int64),
        np.empty(MAX_COLUMNS, COLUMN),
    )


@compiled
def forget_deadlocks(deadlocks: Deadlocks) -> None:
    deadlocks.counts[_ERA] += 1


@compiled
def work_done(deadlocks: Deadlocks) -> int:
    work: int = deadlocks.counts[_WORK]
    return work


@compiled
def is_deadlocked(
    layout: Layout, stacks: Stacks, node: Node, deadlocks: Deadlocks, max_work: int
) -> bool:
    """With the stock empty: whether some run can never be opened. False if the work ran out."""
    counts, state = deadlocks.counts, deadlocks.waiting[_MAX_WAITING]
    counts[_WORK] += _WORK_OF_QUICK_TEST
    if is_plainly_deadlocked(layout, stacks, node, deadlocks.columns):
        return True
    counts[_LIMIT], counts[_WAITING] = counts[_WORK] + max_work, 1
    _begin(layout, stacks, node, deadlocks.waiting[0])
    while counts[_WAITING]:
        counts[_WAITING] -= 1
        counts[_WORK] += 1
        deadlocks.waiting[_MAX_WAITING] = deadlocks.waiting[counts[_WAITING]]
        if state["spaces"] != layout["columns"]:
            _try_lifts(layout, stacks, state, deadlocks)
        if state["spaces"] == layout["columns"] or counts[_WORK] > counts[_LIMIT]:
            # Some of the states just seen are not lost, and nothing marks which.
            forget_deadlocks(deadlocks)
            return False
    return True


@compiled
def _begin(layout: Layout, stacks: Stacks, node: Node, state: State) -> None:
    for bag in (state["banked"], state["opened"], state["lifted"]):
        _store(bag, (node["once"], node["twice"]))
    state["spaces"] = state["hash"] = 0
    for column in range(MAX_COLUMNS):
        state["heads"][column] = EMPTY
    for column in range(layout["columns"]):
        _open(layout, stacks, state, column, node["stacks"][column])


@compiled
def _open(layout: Layout, stacks: Stacks, state: State, column: int, stack: int) -> None:
    run, head = stacks[stack]["run"], head_to_lift(layout, stacks, stack)
    _store(state["opened"], plus(_load(state["opened"]), (run, 0)))
    _store(state["lifted"], plus(_load(state["lifted"]), (run & ~(1 << stacks[head]["card"]), 0)))
    state["spaces"] += head == EMPTY
    state["hash"] += _mixed(head) - _mixed(state["heads"][column])
    state["heads"][column] = head


@compiled
def _try_lifts(layout: Layout, stacks: Stacks, state: State, deadlocks: Deadlocks) -> None:
    banked, opened = _load(state["banked"]), _load(state["opened"])
    has_holder = with_spare_holders(minus(_load(state["lifted"]), banked), minus(opened, banked))
    bankable = supported_by(opened[0]) & ~banked[0] | supported_by(opened[1]) & ~banked[1]
    fills_space = space_fillers(layout) if state["spaces"] else 0
    for column in range(layout["columns"]):
        if state["heads"][column] == EMPTY:
            continue
        card = stacks[state["heads"][column]]["card"]
        if has_holder >> card & 1:
            _lift(layout, stacks, state, column, banked, deadlocks)
        elif bankable & peers_of(card) or fills_space >> card & 1:
            _lift_by_banking(layout, stacks, state, column, deadlocks)


@compiled
def _lift_by_banking(
    layout: Layout, stacks: Stacks, state: State, column: int, deadlocks: Deadlocks
) -> None:
    """Lift the head after each minimal set of banks that leaves a place for every card."""
    lifted = plus(_load(state["lifted"]), (1 << stacks[state["heads"][column]]["card"], 0))
    bankable = supported_by(lifted[0]), supported_by(lifted[1])
    banks, counts, left = deadlocks.banks, deadlocks.counts, 1
    banks[0, 0], banks[0, 1] = _load(state["banked"])
    while left and counts[_WORK] <= counts[_LIMIT]:
        left -= 1
        counts[_WORK] += 1
        once, twice = banks[left, 0], banks[left, 1]
        choices = _one_must_be_banked(layout, state, lifted, (once, twice))
        if not choices:
            _lift(layout, stacks, state, column, (once, twice), deadlocks)
        choices &= bankable[0] & ~once | bankable[1] & ~twice
        while choices:
            card = lowest_bit(choices)
            choices &= choices - 1
            pile = suit_of(card) & lower_than(card + 4)
            is_second = once >> card & 1
            banks[left, 0] = once if is_second else once | pile
            banks[left, 1] = twice | pile if is_second else twice
            left += _one_unless_full(left, counts)


@compiled
def _one_must_be_banked(layout: Layout, state: State, lifted: Bag, banked: Bag) -> int:
    """A set of cards, of which one must go before all have a place. Empty if all have one now."""
    wanting = minus(lifted, banked)
    short, left_over = short_of_holders(wanting, minus(_load(state["opened"]), banked))
    placeless = short & ~space_fillers(layout) if state["spaces"] else short
    if placeless:
        return wanting[0] & peers_of(highest_bit(placeless))
    return wanting[0] & short if left_over > state["spaces"] else 0


@compiled
def _lift(
    layout: Layout, stacks: Stacks, state: State, column: int, banked: Bag, deadlocks: Deadlocks
) -> None:
    counts, head = deadlocks.counts, stacks[state["heads"][column]]
    deadlocks.waiting[counts[_WAITING]] = state
    after = deadlocks.waiting[counts[_WAITING]]
    _store(after["banked"], banked)
    _store(after["lifted"], plus(_load(after["lifted"]), (1 << head["card"], 0)))
    _open(layout, stacks, after, column, head["below"])
    if _is_new(after, deadlocks):
        counts[_WAITING] += _one_unless_full(counts[_WAITING], counts)


@compiled
def _one_unless_full(used: int, counts: NDArray[np.int64]) -> int:
    """How much a list may grow. If it is full, that is 0, and the proof is given up."""
    if used + 1 < _MAX_WAITING:
        return 1
    counts[_LIMIT] = -1
    return 0


@compiled
def _is_new(state: State, deadlocks: Deadlocks) -> bool:
    once, twice = _load(state["banked"])
    mixed = _mixed(_mixed(state["hash"] + once) + twice)
    seen = deadlocks.seen[mixed & (len(deadlocks.seen) - 1)]
    is_new: bool = seen["era"] != deadlocks.counts[_ERA] or _load(seen["banked"]) != (once, twice)
    for column in range(MAX_COLUMNS):
        is_new |= seen["heads"][column] != state["heads"][column]
    for column in range(MAX_COLUMNS):
        seen["heads"][column] = state["heads"][column]
    _store(seen["banked"], (once, twice))
    seen["era"] = deadlocks.counts[_ERA]
    return is_new


@compiled
def _mixed(number: int) -> int:
    product = number * MIXER
    return product ^ product >> 32


@compiled
def _load(field: Any) -> Bag:
    return field[0], field[1]


@compiled
def _store(field: Any, bag: Bag) -> None:
    field[0], field[1] = bag

"""Proves an endgame lost by losing an easier game. docs/solver.md gives the argument.

Each column is cut into packed runs, and only its top run is open. The one move is to lift that
run's head, which opens the run beneath. Where lifted cards lie is forgotten: it is enough that
there are as many places for them as they need. A state is thus how many runs each column has left.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from games.engine.cards import KING
from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import MAX_COLUMNS, NO_CARD, Layout
from games.solver.kernel.moves import fills_space, is_packed
from games.solver.kernel.sets import (
    EVERY_CARD,
    Bag,
    banked_cards,
    count_of,
    holders_of,
    minus,
    peers_of,
    plus,
)

MAX_STATES = 400
"""After this many the proof is given up."""

_RUN_BITS = 6
"""Only a dealt card can start a run, so a column never has more than about twenty."""
_MAX_RUNS = 1 << _RUN_BITS
_SLOTS = 1021

Proof: TypeAlias = Any
"""A record with the fields of PROOF."""

_BAGS = (MAX_COLUMNS, _MAX_RUNS, 2)
PROOF = np.dtype(
    [
        # By column and number of runs left: the top run's head, and the column's part of _Cards.
        ("head", np.int64, (MAX_COLUMNS, _MAX_RUNS)),
        ("opened", np.int64, _BAGS),
        ("lifted", np.int64, _BAGS),
        ("waiting", np.int64, _BAGS),
        ("to_try", np.int64, MAX_STATES * MAX_COLUMNS),
        # States seen, each valid only if stamped with the number of this proof.
        ("seen", np.int64, _SLOTS),
        ("stamps", np.int64, _SLOTS),
        ("number", np.int64),
    ]
)


class _Cards(NamedTuple):
    """What a state of the easier game has to play with."""

    opened: Bag
    """Cards of runs that have been open. Each can hold a card, even if it is counted as banked."""
    lifted: Bag
    """Opened cards that need a place: all but the heads that have yet to move."""
    waiting: Bag
    """The heads that have yet to move, open or not."""
    bankable: Bag
    """The copies that could be banked if open, less those banked already."""
    spaces: int


@compiled
def is_deadlocked(layout: Layout, proof: Proof) -> bool:
    """With the stock empty: whether some run can never be opened."""
    banked = banked_cards(layout)
    start = 0
    for column in range(layout["columns"]):
        start |= _cut_into_runs(layout, column, proof) << _RUN_BITS * column
    proof["number"] += 1
    proof["to_try"][0], left = start, 1
    for _ in range(MAX_STATES):
        left -= 1
        state, cards = _lift_uncontested(layout, proof, proof["to_try"][left], banked)
        if not state:
            return False
        if _is_new(proof, state):
            for column in range(layout["columns"]):
                head = proof["head"][column, _runs_left(state, column)]
                if head != NO_CARD and _has_place(layout, cards, head):
                    proof["to_try"][left] = state - _one_run(column)
                    left += 1
        if not left:
            return True
    return False


@compiled
def _cut_into_runs(layout: Layout, column: int, proof: Proof) -> int:
    """Fill in the column's tables, and return how many runs it has.

    A bottom run that could fill a space is not counted: it is as good as lifted into one.
    """
    runs, waiting = 0, (0, 0)
    members = proof["opened"][column, :, 0]
    members[0] = 0
    for index in range(layout["height"][column]):
        card = layout["cards"][column, index]
        if not (is_packed(layout, column, index) if index else fills_space(layout, card)):
            runs += 1
            waiting = plus(waiting, (1 << card, 0))
            _store(proof["waiting"], column, runs, waiting)
            proof["head"][column, runs] = card
            members[runs] = 0
        members[runs] |= 1 << card
    opened = (0, 0)
    for left in range(runs, -1, -1):
        opened = plus(opened, (members[left], 0))
        _store(proof["opened"], column, left, opened)
        _store(proof["lifted"], column, left, minus(opened, (1 << proof["head"][column, left], 0)))
    return runs


@compiled
def _lift_uncontested(layout: Layout, proof: Proof, state: int, banked: Bag) -> tuple[int, _Cards]:
    """Lift heads for as long as that takes no place that another card could want."""
    while True:
        cards, before = _cards_of(layout, proof, state, banked), state
        wanting = minus(plus(cards.lifted, cards.waiting), cards.bankable)
        for column in range(layout["columns"]):
            head = proof["head"][column, _runs_left(state, column)]
            if head != NO_CARD and not (wanting[0] >> head & 1 and _shortage(cards, wanting, head)):
                state -= _one_run(column)
        if state == before:
            return state, cards


@compiled
def _has_place(layout: Layout, cards: _Cards, head: int) -> bool:
    wanting = minus(plus(cards.lifted, (1 << head, 0)), cards.bankable)
    if not _shortage(cards, wanting, head):
        return True
    if not (cards.spaces and fills_space(layout, head)):
        return False
    spaces_needed = 0
    for own in range(KING if layout["kings_only"] else 1, KING + 1):
        spaces_needed += _shortage(cards, wanting, 4 * own) + _shortage(cards, wanting, 4 * own + 1)
    return spaces_needed <= cards.spaces


@compiled
def _shortage(cards: _Cards, wanting: Bag, card: int) -> int:
    """How many cards of this rank and colour want a holder and cannot have one."""
    return max(count_of(wanting, peers_of(card)) - count_of(cards.opened, holders_of(card)), 0)


@compiled
def _cards_of(layout: Layout, proof: Proof, state: int, banked: Bag) -> _Cards:
    opened = lifted = waiting = (0, 0)
    spaces = 0
    for column in range(layout["columns"]):
        left = _runs_left(state, column)
        opened = plus(opened, _load(proof["opened"], column, left))
        lifted = plus(lifted, _load(proof["lifted"], column, left))
        waiting = plus(waiting, _load(proof["waiting"], column, left))
        spaces += left == 0
    once, twice = plus(opened, banked)
    bankable = minus((_supported_by(once), _supported_by(twice)), banked)
    return _Cards(opened, lifted, waiting, bankable, spaces)


@compiled
def _supported_by(cards: int) -> int:
    """The cards for which this set has every lower card of the suit."""
    blocked = (EVERY_CARD & ~cards) << 4
    for ranks in (1, 2, 4, 8):
        blocked |= blocked << 4 * ranks
    return EVERY_CARD & ~blocked


@compiled
def _is_new(proof: Proof, state: int) -> bool:
    """A state may be forgotten, which only costs the time to try it again."""
    slot = state % _SLOTS
    if proof["stamps"][slot] == proof["number"] and proof["seen"][slot] == state:
        return False
    proof["stamps"][slot], proof["seen"][slot] = proof["number"], state
    return True


@compiled
def _runs_left(state: int, column: int) -> int:
    return state >> _RUN_BITS * column & _MAX_RUNS - 1


@compiled
def _one_run(column: int) -> int:
    return 1 << _RUN_BITS * column


@compiled
def _load(table: Any, column: int, left: int) -> Bag:
    return table[column, left, 0], table[column, left, 1]


@compiled
def _store(table: Any, column: int, left: int, bag: Bag) -> None:
    table[column, left, 0], table[column, left, 1] = bag

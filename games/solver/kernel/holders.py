"""Compares how many cards want a holder with how many holders there are, for all ranks at once.

Cards of one rank and colour are peers. A tally has four bits for each rank, and counts one colour.
"""

from games.solver.kernel.jit import bit_count, compiled
from games.solver.kernel.sets import CLUBS, Bag

_BLACK, _RED = 0, 1
_EIGHTS = 8 * CLUBS


@compiled
def short_of_holders(wanting: Bag, holders: Bag) -> tuple[int, int]:
    """The set of cards whose peers outnumber their holders, and how many are left over in all."""
    short = left_over = 0
    for colour in (_BLACK, _RED):
        excess = (_tally(wanting, colour) | _EIGHTS) - _holders_tally(holders, colour)
        ranks = ((excess - CLUBS) & _EIGHTS) >> 3
        short |= ranks * 0b101 << colour
        for bit in range(3):
            left_over += bit_count(excess >> bit & ranks) << bit
    return short, left_over


@compiled
def with_spare_holders(wanting: Bag, holders: Bag) -> int:
    """The set of cards whose holders outnumber their peers."""
    spare = 0
    for colour in (_BLACK, _RED):
        excess = (_holders_tally(holders, colour) | _EIGHTS) - _tally(wanting, colour)
        spare |= (((excess - CLUBS) & _EIGHTS) >> 3) * 0b101 << colour
    return spare


@compiled
def _holders_tally(holders: Bag, colour: int) -> int:
    """Under each rank of this colour, the holders that it fits."""
    return _tally(holders, 1 - colour) >> 4 & ~0b1111


@compiled
def _tally(bag: Bag, colour: int) -> int:
    once, twice = bag[0] >> colour, bag[1] >> colour
    return (once & CLUBS) + (once >> 2 & CLUBS) + (twice & CLUBS) + (twice >> 2 & CLUBS)

from typing import NamedTuple


class Weights(NamedTuple):
    """A card is loose if it lies on one that it does not fit, or that is face down.

    A wanted card is one that a foundation would take now. The features overlap, so a negative
    weight is often a correction to another.
    """

    shift: int = 0
    """Each shift made on the way to the position."""
    card: int = 0
    """Each card in the columns."""
    face_down: int = 0
    occupied: int = 0
    """Each column with something other than a king at the bottom."""
    top_rank: int = 0
    """Each rank of a column's top card."""
    pile_gap: int = 0
    """Each rank by which a suit's first pile leads its second."""
    packed_over_wanted: int = 0

    # Each loose card, and more...
    loose: int = 0
    king: int = 0
    """...if it is a king."""
    over_wanted: int = 0
    """...for each wanted card beneath it."""
    over_holder: int = 0
    """...for each card beneath it that it fits."""
    over_lower: int = 0
    """...if a lower card is beneath it, and then..."""
    over_lower_gap: int = 0
    """...for each rank down to the lowest."""
    holder_banked: int = 0
    """...for each banked card that it would have fitted."""
    blocks_first_pile: int = 0
    """...if one is of its suit, and neither copy of that one is banked."""
    blocks_second_pile: int = 0
    """...if one is of its suit, and its own twin is banked."""

    # Each card of the coming rows that is not wanted...
    buries_own_suit: int = 0
    """...if it will land over a lower card of its suit."""
    misfit: int = 0
    """...if it is in the next row, and will land loose."""
    burial_gap: int = 0
    """...if it is in the next row, for each rank down to the lowest card beneath."""

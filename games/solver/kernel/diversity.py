"""Keeps a beam varied. Left alone, it fills with one position's trivial rearrangements."""

from games.solver.kernel.jit import compiled
from games.solver.kernel.layout import Layout
from games.solver.kernel.moves import run_length
from games.solver.kernel.nodes import MIXER

SHAPES = 2**16


@compiled
def shape_of(layout: Layout) -> int:
    """A hash of how many cards lie beneath each column's top run."""
    mixed = 0
    for column in range(layout["columns"]):
        mixed = (mixed + layout["height"][column] - run_length(layout, column)) * MIXER
    return mixed >> 40 & (SHAPES - 1)

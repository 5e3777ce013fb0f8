"""Keeps a beam varied. Left alone, it fills with one position's trivial rearrangements."""

from games.solver.kernel.jit import MIXER, compiled
from games.solver.kernel.layout import Layout
from games.solver.kernel.nodes import Node
from games.solver.kernel.stacks import Stacks

SHAPES = 2**16


@compiled
def shape_of(layout: Layout, stacks: Stacks, node: Node) -> int:
    """A hash of how many cards lie beneath each column's top run."""
    mixed = 0
    for column in range(layout["columns"]):
        stack = stacks[node["stacks"][column]]
        mixed = (mixed + stack["height"] - stack["run_length"]) * MIXER
    return mixed >> 40 & (SHAPES - 1)

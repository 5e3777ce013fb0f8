"""Plays a game to get examples for training."""

import numpy as np

from games.coach.kernel.jit import compiled, entry_point
from games.coach.kernel.layout import LAYOUT, NONE, Array, Record, is_sorted
from games.coach.kernel.memory import FIRST_IN_BEAM, START, Effort, Memory
from games.coach.kernel.search import can_stop, chance_at, search
from games.coach.kernel.showing import show

EXAMPLE = np.dtype([("layouts", LAYOUT, 2), ("chances", np.float32, 2)], align=True)
"""A stop that the coach chose and one that it did not, with the same cards shown at both.

The luck of the cards then largely cancels from the difference, which is what a choice needs.
Other examples hold two positions from one endgame search, and teach where to look for a win.
"""

_MOST_CHOICES = 40
"""A game has at most one for each face-down card and row, and one at the end."""
MOST_EXAMPLES = _MOST_CHOICES + 2
TRACE = 0.75
"""The share of a later surprise that is passed back to the choice before: TD(λ)."""


@entry_point
def play_game(
    memory: Memory,
    network: Record,
    effort: Effort,
    start: Record,
    shuffle: Array,
    fractions: Array,
    examples: Array,
) -> tuple[int, bool]:
    """Fills `examples`, for each of which `fractions` has a random number.

    Returns their number, and whether the game was won.
    """
    nodes, endgame = memory.nodes, _MOST_CHOICES
    nodes[START]["layout"] = start
    for choice in range(_MOST_CHOICES):
        best = search(memory, network, effort)
        if choice:
            examples[choice - 1]["chances"][0] = chance_at(memory, best)
        if nodes[START]["layout"]["stock"] == 0 and endgame < MOST_EXAMPLES:
            _pair(memory, START, _some_node(memory, fractions[endgame] ** 2), examples[endgame])
            examples[endgame]["chances"][0] = chance_at(memory, best)
            endgame += 1
        if best == NONE or is_sorted(nodes[best]["layout"]):
            break
        _pair(memory, best, _other_stop(memory, fractions[choice]), examples[choice])
        nodes[START]["layout"] = examples[choice]["layouts"][1]
        show(nodes[START]["layout"], shuffle)
        examples[choice]["chances"][1] = chance_at(memory, search(memory, network, effort))
        nodes[START]["layout"] = examples[choice]["layouts"][0]
        show(nodes[START]["layout"], shuffle)
    for index in range(choice - 2, -1, -1):
        chances = examples[index]["chances"]
        surprise = TRACE * (examples[index + 1]["chances"][0] - chances[0])
        chances[0], chances[1] = chances[0] + surprise, chances[1] + surprise
    for index in range(_MOST_CHOICES, endgame):
        nodes[START]["layout"] = examples[index]["layouts"][1]
        examples[index]["chances"][1] = chance_at(memory, search(memory, network, effort))
        examples[choice + index - _MOST_CHOICES] = examples[index]
    return choice + endgame - _MOST_CHOICES, best != NONE


@compiled
def _pair(memory: Memory, first: int, second: int, example: Record) -> None:
    example["layouts"][0] = memory.nodes[first]["layout"]
    example["layouts"][1] = memory.nodes[second]["layout"]


@compiled
def _some_node(memory: Memory, fraction: float) -> int:
    count = memory.scratch["nodes_used"] - FIRST_IN_BEAM
    return FIRST_IN_BEAM + int(fraction * count) if count else START


@compiled
def _other_stop(memory: Memory, fraction: float) -> int:
    """Mostly a close rival to the best, and otherwise any stop on the search's way."""
    anywhere = _some_node(memory, fraction * 1000 % 1)
    if fraction * 10**6 % 1 < 0.35 and can_stop(memory.nodes[anywhere]["layout"]):
        return anywhere
    stops, count = memory.scratch["stops"], memory.scratch["stop_count"]
    return int(stops[min(1 + int(fraction * (count - 1)), count - 1)])

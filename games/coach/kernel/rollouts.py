"""Playing a layout on with imagined cards."""

from games.coach.kernel.jit import entry_point
from games.coach.kernel.layout import NONE, Array, Record, is_sorted
from games.coach.kernel.memory import START, Effort, Memory
from games.coach.kernel.search import chance_at, score_afresh, search
from games.coach.kernel.showing import show


@entry_point
def roll_out(
    memory: Memory, network: Record, effort: Effort, stop: Record, shuffles: Array, choices: int
) -> float:
    """Shows each shuffle's cards at `stop` and plays on, for at most so many choices.

    Returns the sum of the chances at that point. A game that has ended counts 0 or 1.
    """
    start, total = memory.nodes[START], 0.0
    for number in range(len(shuffles)):
        start["layout"] = stop
        for _ in range(choices):
            show(start["layout"], shuffles[number])
            best = search(memory, network, effort)
            if best == NONE or is_sorted(memory.nodes[best]["layout"]):
                break
            start["layout"] = memory.nodes[best]["layout"]
        total += chance_at(memory, best)
    return total


@entry_point
def network_chance(memory: Memory, network: Record, stop: Record) -> float:
    memory.nodes[START]["layout"] = stop
    score_afresh(memory, network, START)
    return chance_at(memory, START)

"""A beam search through the moves that show no card, for the best place at which to show one."""

import numpy as np

from games.coach import weights
from games.coach.kernel.jit import compiled, entry_point
from games.coach.kernel.keys import key_change, note_if_better, shape_change
from games.coach.kernel.layout import NONE, Array, Record, is_sorted, stage_of
from games.coach.kernel.listing import list_all
from games.coach.kernel.memory import FIRST_IN_BEAM, FIRST_STOP, START, STOPS, Effort, Memory
from games.coach.kernel.moves import (
    THEN_BANK,
    following_bank,
    list_moves,
    play,
    progress_of,
    safe_bank,
)
from games.coach.kernel.network import accumulate, chance_of, score_of
from games.coach.weights import ENDGAME_EAGERNESS, MOVE_COST


@compiled
def search(memory: Memory, network: Record, effort: Effort) -> int:
    """From the layout of node START, the best node at which to turn a card, deal or win; or NONE.

    Each level of the beam is one step deeper. It ends when several levels have brought no gain.
    """
    nodes, beam, seen, scratch = memory
    _begin(memory, network)
    if is_sorted(nodes[START]["layout"]):
        return START
    in_endgame = nodes[START]["layout"]["stock"] == 0
    width = effort.endgame_width if in_endgame else effort.width
    eagerness = ENDGAME_EAGERNESS if in_endgame else effort.eagerness
    patience = weights.ENDGAME_PATIENCE if in_endgame else weights.PATIENCE
    highest, idle, first, count = nodes[START]["worth"], 0, START, 1
    for _ in range(weights.MOST_LEVELS):
        base = spare = scratch["nodes_used"]
        kept, idle = 0, idle + 1
        for parent in range(first, first + count):
            for move in scratch["moves"][: _list_steps(memory, parent)]:
                if not _step(memory, network, parent, move, spare):
                    continue
                node = nodes[spare]
                if in_endgame and is_sorted(node["layout"]):
                    return int(spare)
                _keep_if_stop(memory, spare, effort.eagerness)
                worth = node["worth"] = _worth(node, eagerness)
                is_outranked = kept == width and worth <= nodes[beam[kept - 1]]["worth"]
                if is_outranked or node["layout"]["turning"] != NONE:
                    continue
                if note_if_better(seen, node["shape"], worth):
                    if worth > highest:
                        highest, idle = worth, 0
                    spare, kept = _keep_in_beam(memory, spare, base, kept, width)
        # Close the gap that the spare node leaves.
        nodes[spare] = nodes[base + kept]
        first, count, scratch["nodes_used"] = base, kept, base + kept
        if not kept or idle >= patience:
            break
    return int(scratch["stops"][0]) if scratch["stop_count"] else NONE


@entry_point
def find_best(memory: Memory, network: Record, effort: Effort) -> int:
    return search(memory, network, effort)


@entry_point
def write_line(memory: Memory, index: int, line: Array) -> None:
    """Writes the moves that lead to a node of the last search."""
    nodes, scratch = memory.nodes, memory.scratch
    replayed = nodes[len(nodes) - 1]
    while nodes[index]["parent"] != NONE:
        move, index = nodes[index]["move"], nodes[index]["parent"]
        replayed["layout"], at = nodes[index]["layout"], nodes[index]["depth"]
        while move != NONE:
            line[at], at = move, at + 1
            play(replayed["layout"], move, scratch["removed"], scratch["added"])
            move = following_bank(replayed["layout"], move)


@compiled
def score_afresh(memory: Memory, network: Record, index: int) -> None:
    node, scratch = memory.nodes[index], memory.scratch
    node["sums"][:] = 0
    list_all(scratch["added"], node["layout"])
    accumulate(node["sums"], network, scratch["added"], 1)
    node["score"] = score_of(node["sums"], network, stage_of(node["layout"]), scratch["layers"])


@compiled
def chance_at(memory: Memory, index: int) -> float:
    """Of the node that a search returned."""
    if index == NONE:
        return 0.0
    node = memory.nodes[index]
    return 1.0 if is_sorted(node["layout"]) else chance_of(node["score"])


@compiled
def can_stop(layout: Record) -> bool:
    return bool(layout["turning"] != NONE or (layout["stock"] and safe_bank(layout) == NONE))


@compiled
def _begin(memory: Memory, network: Record) -> None:
    start, scratch = memory.nodes[START], memory.scratch
    scratch["salt"] = scratch["salt"] * 6364136223846793005 + 1442695040888963407
    scratch["stop_count"], scratch["nodes_used"] = 0, FIRST_IN_BEAM
    start["shape"], start["key"], start["parent"] = scratch["salt"], ~scratch["salt"], NONE
    start["depth"] = start["progress"] = 0
    score_afresh(memory, network, START)
    start["worth"] = _worth(start, 0)
    note_if_better(memory.seen, start["shape"], start["worth"])
    note_if_better(memory.seen, start["key"], 0)
    _keep_if_stop(memory, START, 0)


@compiled
def _list_steps(memory: Memory, index: int) -> int:
    layout, moves = memory.nodes[index]["layout"], memory.scratch["moves"]
    # Any other node has made its safe banks already.
    moves[0] = safe_bank(layout) if index == START else NONE
    return list_moves(layout, moves) if moves[0] == NONE else 1


@compiled
def _step(memory: Memory, network: Record, parent: int, move: int, index: int) -> bool:
    """Plays a move and the banks that follow it into node `index`, unless that has been seen."""
    nodes, scratch = memory.nodes, memory.scratch
    key = nodes[parent]["key"] ^ key_change(nodes[parent]["layout"], move)
    if not note_if_better(memory.seen, key ^ (move & THEN_BANK), 0):
        return False
    nodes[index] = nodes[parent]
    node = nodes[index]
    layout = node["layout"]
    node["parent"], node["move"] = parent, move
    while move != NONE:
        node["key"] ^= key_change(layout, move)
        node["shape"] ^= shape_change(layout, move)
        node["depth"] += 1
        node["progress"] += progress_of(layout, move)
        play(layout, move, scratch["removed"], scratch["added"])
        accumulate(node["sums"], network, scratch["removed"], -1)
        accumulate(node["sums"], network, scratch["added"], 1)
        move = following_bank(layout, move)
    node["score"] = score_of(node["sums"], network, stage_of(layout), scratch["layers"])
    return True


@compiled
def _worth(node: Record, eagerness: int) -> int:
    return int(np.int64(node["score"]) - MOVE_COST * node["depth"] + eagerness * node["progress"])


@compiled
def _keep_if_stop(memory: Memory, index: int, eagerness: int) -> None:
    nodes, stops, count = memory.nodes, memory.scratch["stops"], memory.scratch["stop_count"]
    node, worth = nodes[index], _worth(nodes[index], eagerness)
    if (count == STOPS and worth <= nodes[stops[-1]]["worth"]) or not can_stop(node["layout"]):
        return
    place = _place_to_replace(nodes, stops, count, node["shape"], STOPS)
    if place < count and worth <= nodes[stops[place]]["worth"]:
        return
    copy = stops[place] if place < count else FIRST_STOP + count
    nodes[copy] = node
    nodes[copy]["worth"] = worth
    memory.scratch["stop_count"] = max(count, place + 1)
    _insert(nodes, stops, place, copy)


@compiled
def _keep_in_beam(memory: Memory, index: int, base: int, kept: int, width: int) -> tuple[int, int]:
    """Returns the node that is now spare, and how many the beam holds."""
    nodes, beam = memory.nodes, memory.beam
    place = _place_to_replace(nodes, beam, kept, nodes[index]["shape"], width)
    spare = beam[place] if place < kept else base + kept + 1
    _insert(nodes, beam, place, index)
    return spare, max(kept, place + 1)


@compiled
def _place_to_replace(nodes: Array, ranking: Array, count: int, shape: int, room: int) -> int:
    """That of the same shape, or else a free one, or else the worst."""
    for place in range(count):
        if nodes[ranking[place]]["shape"] == shape:
            return place
    return min(count, room - 1)


@compiled
def _insert(nodes: Array, ranking: Array, place: int, index: int) -> None:
    while place and nodes[ranking[place - 1]]["worth"] < nodes[index]["worth"]:
        ranking[place] = ranking[place - 1]
        place -= 1
    ranking[place] = index

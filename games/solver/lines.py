"""Lines of moves, from the kernel's form to the engine's and into notation."""

from collections.abc import Iterable

import numpy as np

from games.engine.cards import PACK_SIZE
from games.engine.moves import play
from games.engine.notation import DEAL, Bank, Move, Shift, format_move
from games.engine.position import Position, is_won
from games.engine.rules import objection
from games.solver.kernel import moves as kernel
from games.solver.kernel.layout import Layout
from games.solver.kernel.nodes import Tree, path_to_last
from games.solver.kernel.retrace import retrace


def decode_move(code: int) -> Move:
    if code == kernel.DEAL:
        return DEAL
    source, target, count = kernel.decode(code)
    return Bank(source) if target == kernel.FOUNDATION else Shift(source, target, count)


def winning_line(layout: Layout, tree: Tree) -> list[Move]:
    """The moves to the tree's last node, which is a win. The tree is of no use afterwards."""
    choices = np.array(path_to_last(tree), np.int64)
    line = np.empty(len(choices) + PACK_SIZE, np.int64)
    length = retrace(layout, tree, choices, line)
    return [decode_move(code) for code in line[:length].tolist()]


def checked(position: Position, line: Iterable[Move]) -> list[str]:
    """The line in notation, once the engine has replayed it to a win."""
    written = []
    for number, move in enumerate(line, 1):
        if reason := objection(position, move):
            raise ValueError(f"Move {number}, {format_move(move)}, is illegal. {reason}")
        position = play(position, move)
        written.append(format_move(move))
    if not is_won(position):
        raise ValueError("The moves do not win.")
    return written

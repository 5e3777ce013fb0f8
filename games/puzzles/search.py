"""A full search through the moves that show no card, which proves that a line is the shortest."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.moves import play
from games.engine.notation import DEAL, Move
from games.engine.position import Column, Position
from games.engine.purposes import Purpose, fingerprint, purpose
from games.engine.rules import legal_moves
from games.puzzles.goals import MOST_MOVES, has_turned

MOST_POSITIONS = 1000
"""The browser repeats this search to judge each move, so it has to be small."""
USEFUL_MOVE_ODDS = 5


class Route(NamedTuple):
    end: Position
    line: tuple[Move, ...]
    """One of the shortest."""
    chance: float
    """That a guesser, who prefers useful moves, arrives by any of the shortest."""


def levels(start: Position) -> Iterator[list[Route]]:
    """The positions that are one move away, then two, and so on. Each level is complete.

    Positions that differ only in the order of their columns count as one, since nothing is dealt.
    """
    seen, level = {fingerprint(start)}, [Route(start, (), 1.0)]
    for _ in range(MOST_MOVES):
        following: dict[tuple[Column, ...], Route] = {}
        for position, line, chance in level:
            for move, share in _guesses(position):
                if (key := fingerprint(after := play(position, move))) not in seen:
                    known = following.get(key) or Route(after, (*line, move), 0.0)
                    following[key] = known._replace(chance=known.chance + chance * share)
            if len(seen) + len(following) > MOST_POSITIONS:
                return
        seen.update(following)
        yield (level := list(following.values()))


def _guesses(position: Position) -> list[tuple[Move, float]]:
    moves = [] if has_turned(position) else [m for m in legal_moves(position) if m != DEAL]
    odds = [1 if purpose(position, m) is Purpose.REARRANGE else USEFUL_MOVE_ODDS for m in moves]
    return [(move, each / sum(odds)) for move, each in zip(moves, odds, strict=True)]

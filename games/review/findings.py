"""What is known of the positions along a line of moves. Position n is the one after n moves.

Every position before a winnable one is winnable, and every one after a lost one is lost. So
two boundaries describe the whole line, and bisection finds them.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Self

from games.engine.notation import UNDO
from games.solver.verdicts import Solution, Verdict


def moves_not_undone(log: Iterable[str]) -> list[str]:
    remaining: list[str] = []
    for entry in log:
        if entry == UNDO:
            remaining.pop()
        else:
            remaining.append(entry)
    return remaining


@dataclass(frozen=True)
class Findings:
    moves: list[str]
    win: list[str] = field(default_factory=list)
    """A whole winning line from the first position, which follows `moves` as far as is proved."""
    first_lost: int | None = None
    undecided: list[int] = field(default_factory=list)
    """The positions on which a search ran out of time."""

    @property
    def last_winnable(self) -> int | None:
        return _shared_length(self.moves, self.win) if self.win else None

    @property
    def verdict(self) -> Verdict | None:
        """On the last position, once it has been searched."""
        if self.last_winnable == len(self.moves):
            return Verdict.WINNABLE
        if self.first_lost is not None:
            return Verdict.LOST
        return Verdict.UNKNOWN if len(self.moves) in self.undecided else None

    @property
    def next_position(self) -> int | None:
        if self.verdict is None:
            return len(self.moves)
        return next(((low + high) // 2 for low, high in self._gaps() if high - low > 1), None)

    @property
    def searches_left(self) -> int:
        """An estimate, for showing progress."""
        return max((high - low - 1).bit_length() for low, high in self._gaps())

    def learning(self, position: int, solution: Solution) -> Self:
        match solution.verdict:
            case Verdict.WINNABLE:
                return replace(self, win=self.moves[:position] + solution.moves)
            case Verdict.LOST:
                return replace(self, first_lost=position)
            case Verdict.UNKNOWN:
                return replace(self, undecided=[*self.undecided, position])

    def carried_to(self, moves: list[str]) -> Self:
        """What still holds once the player has undone some moves and made others."""
        shared = _shared_length(self.moves, moves)
        still_lost = self.first_lost is not None and self.first_lost <= shared
        return replace(
            self,
            moves=moves,
            first_lost=self.first_lost if still_lost else None,
            undecided=[position for position in self.undecided if position <= shared],
        )

    def _gaps(self) -> list[tuple[int, int]]:
        """The two ranges of unsearched positions into which the boundaries could still move."""
        low = -1 if self.last_winnable is None else self.last_winnable
        high = len(self.moves) + 1 if self.first_lost is None else self.first_lost
        marks = sorted({low, high, *(n for n in self.undecided if low < n < high)})
        return [(marks[0], marks[1]), (marks[-2], marks[-1])]


def _shared_length(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, one, other)))

"""What a line of moves achieves, in terms that a player can check on the table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.engine.cards import Card, fits
from games.engine.moves import play, step_of
from games.engine.notation import Bank, DealRow, Move, Shift
from games.engine.position import Position
from games.engine.rules import why_illegal


class CardMove(NamedTuple):
    """A shift or a bank, with the cards that it concerns."""

    before: Position
    move: Shift | Bank
    card: Card
    """The card that is banked, or the highest of the run."""
    onto: Card | None
    """None for a space or a foundation."""

    @property
    def height(self) -> int:
        """How many face-up cards lie under the cards that move."""
        count = self.move.count if isinstance(self.move, Shift) else 1
        return len(self.before.columns[self.move.source].up) - count

    @property
    def banks(self) -> bool:
        return isinstance(self.move, Bank)

    @property
    def turns(self) -> bool:
        return step_of(self.before, self.move).turned

    @property
    def fills_space(self) -> bool:
        return not self.banks and self.onto is None

    @property
    def joins(self) -> bool:
        """It makes a run longer, with cards that did not lie on a fitting card."""
        left = self.before.columns[self.move.source].up[: self.height]
        return self.onto is not None and not (left and fits(self.card, left[-1]))


def card_move(position: Position, move: Shift | Bank) -> CardMove:
    source = position.columns[move.source].up
    if isinstance(move, Bank):
        return CardMove(position, move, source[-1], None)
    target = position.columns[move.target].up
    return CardMove(position, move, source[-move.count], target[-1] if target else None)


class Line:
    """A legal line, as far as it goes before any row is dealt."""

    def __init__(self, start: Position, moves: Sequence[Move]) -> None:
        self.start = self.end = start
        self.steps: list[CardMove] = []
        for move in moves:
            if isinstance(move, DealRow):
                break
            self.steps.append(card_move(self.end, move))
            self.end = play(self.end, move)

    @property
    def turned_from_under(self) -> Card | None:
        return next((step.card for step in self.steps if step.turns), None)

    @property
    def banked(self) -> list[Card]:
        return [step.card for step in self.steps if step.banks]

    @property
    def makes_space(self) -> bool:
        return spaces(self.end) > spaces(self.start)

    @property
    def space_fillers(self) -> list[Card]:
        return [step.card for step in self.steps if step.fills_space]

    @property
    def joins(self) -> Iterator[tuple[Card, Card]]:
        return ((step.card, step.onto) for step in self.steps if step.joins and step.onto)

    def put_on(self, column: int) -> CardMove | None:
        """The first step that covers the card which is on top of this column at the start."""
        for step in self.steps:
            if step.move.source == column:
                break
            if isinstance(step.move, Shift) and step.move.target == column:
                return step
        return None

    def taken_from(self, column: int, height: int) -> CardMove | None:
        """The step that first lifts this face-up card, if it is the highest card lifted."""
        step = self.first_to_lift(column, height)
        return step if step and step.height == height else None

    def first_to_lift(self, column: int, height: int) -> CardMove | None:
        lifts = (step for step in self.steps if step.move.source == column)
        return next((step for step in lifts if step.height <= height), None)

    def can_follow(self, move: Shift | Bank) -> bool:
        """Whether the same cards could still make all these moves after this other one."""
        position = play(self.start, move)
        for step in self.steps:
            if why_illegal(position, step.move) is None and (
                card_move(position, step.move).card == step.card
            ):
                position = play(position, step.move)
            elif step.move != move:
                return False
        return True


def spaces(position: Position) -> int:
    return sum(not column.up for column in position.columns)

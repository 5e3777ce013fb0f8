"""Lays out what is visible of a position, for games/rules/picture.html to draw as SVG."""

from typing import NamedTuple

from django.utils.translation import gettext, pgettext_lazy

from games.engine.cards import RANKS, SUITS, UNKNOWN, Card, is_red, rank, suit
from games.engine.notation import Bank, DealRow, Move, Shift
from games.engine.position import Column, Position, pile_for
from games.play.wording import local_card_name

CARD_WIDTH, CARD_HEIGHT = 40, 56
PITCH = 44
FACE_UP_STEP, FACE_DOWN_STEP = 20, 6
ARROW_DIP = 30
LETTERS = {
    1: pgettext_lazy("card letter", "A"),
    11: pgettext_lazy("card letter", "J"),
    12: pgettext_lazy("card letter", "Q"),
    13: pgettext_lazy("card letter", "K"),
}


class Shape(NamedTuple):
    """A card, or with `card` None the outline of an empty pile."""

    x: int
    y: int
    card: Card | None
    is_marked: bool = False

    @property
    def is_face_up(self) -> bool:
        return self.card not in (None, UNKNOWN)

    @property
    def kind(self) -> str:
        if not self.is_face_up:
            return "back" if self.card else "place"
        return "red" if is_red(self.card or "") else "black"

    @property
    def letter(self) -> str:
        number = rank(self.card or UNKNOWN)
        return str(LETTERS.get(number, number))

    @property
    def suit(self) -> str:
        return suit(self.card or UNKNOWN)


class Picture(NamedTuple):
    width: int
    height: int
    shapes: list[Shape]
    arrow: str
    """An SVG path, or nothing."""
    description: str


def of_layout(position: Position) -> Picture:
    """The columns alone."""
    shapes = [shape for column in _columns(position, left=2, top=2) for shape in column]
    width = PITCH * len(position.columns)
    return Picture(width, _bottom(shapes) + 2, shapes, "", _describe(position))


def of_table(position: Position, move: Move | None) -> Picture:
    """Marks the cards that are about to move or, with no move, the row that was just dealt."""
    slots = max(len(position.columns), 1 + len(position.foundations))
    left = 2 + PITCH * (slots - len(position.columns)) // 2
    columns = _columns(position, left, top=CARD_HEIGHT + 16)
    back = UNKNOWN if position.stock else None
    stock = Shape(2 + PITCH * (slots - 1), 2, back, isinstance(move, DealRow))
    foundations = [
        Shape(2 + PITCH * pile, 2, _top_card(pile, height))
        for pile, height in enumerate(position.foundations)
    ]
    arrow, room = "", 2
    if isinstance(move, Shift):
        _mark(columns[move.source], move.count)
        arrow, room = _arrow_below(columns, move), ARROW_DIP
    elif isinstance(move, Bank):
        _mark(columns[move.source], 1)
        pile = pile_for(position, position.columns[move.source].up[-1])
        arrow = _arrow_up(columns[move.source][-1], foundations[pile])
    elif move is None:
        for column in columns:
            _mark(column, 1)
    shapes = [stock, *foundations, *(shape for column in columns for shape in column)]
    return Picture(PITCH * slots, _bottom(shapes) + room, shapes, arrow, _describe(position))


def _top_card(pile: int, height: int) -> Card | None:
    return RANKS[height - 1] + SUITS[pile // 2] if height else None


def _columns(position: Position, left: int, top: int) -> list[list[Shape]]:
    return [_column(column, left + PITCH * n, top) for n, column in enumerate(position.columns)]


def _column(column: Column, x: int, top: int) -> list[Shape]:
    backs = [Shape(x, top + FACE_DOWN_STEP * n, UNKNOWN) for n in range(len(column.down))]
    top += FACE_DOWN_STEP * len(backs)
    faces = [Shape(x, top + FACE_UP_STEP * n, card) for n, card in enumerate(column.up)]
    return backs + faces or [Shape(x, top, None)]


def _mark(column: list[Shape], count: int) -> None:
    column[-count:] = [shape._replace(is_marked=True) for shape in column[-count:]]


def _bottom(shapes: list[Shape]) -> int:
    return max(shape.y for shape in shapes) + CARD_HEIGHT


def _arrow_below(columns: list[list[Shape]], move: Shift) -> str:
    """It passes under the columns between, so that it covers no card."""
    first, last = sorted([move.source, move.target])
    low = _bottom([column[-1] for column in columns[first : last + 1]]) + ARROW_DIP - 4
    source, target = columns[move.source][-1], columns[move.target][-1]
    start, end = source.x + CARD_WIDTH // 2, target.x + CARD_WIDTH // 2
    turn = 10 if end > start else -10
    return (
        f"M{start} {source.y + CARD_HEIGHT}V{low - 10}q0 10 {turn} 10"
        f"H{end - turn}q{turn} 0 {turn} -10V{target.y + CARD_HEIGHT + 10}"
    )


def _arrow_up(card: Shape, foundation: Shape) -> str:
    """It leaves by the gap beside the column, and runs along the gap under the foundations."""
    start, end = card.x + CARD_WIDTH + 2, foundation.x + CARD_WIDTH // 2
    return f"M{start - 3} {card.y + 28}h3V{CARD_HEIGHT + 9}H{end}V{CARD_HEIGHT - 12}"


def _describe(position: Position) -> str:
    columns = [
        ", ".join(map(local_card_name, column.up)) or gettext("an empty column")
        for column in position.columns
    ]
    return gettext("The face-up cards of each column, from the left: %(columns)s.") % {
        "columns": "; ".join(columns)
    }

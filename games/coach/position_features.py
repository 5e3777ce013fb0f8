"""The features of a masked position. kernel/listing.py lists the same ones, faster."""

from games.coach import features as f
from games.coach.features import CARD_NUMBERS
from games.engine.cards import UNKNOWN, fits
from games.engine.position import Column, Position, run_length


def is_turning(position: Position) -> bool:
    """The last move uncovered a card, which has yet to be shown."""
    return any(up == (UNKNOWN,) for _, up in position.columns)


def rows_left(position: Position) -> int:
    return -(-len(position.stock) // len(position.columns))


def stage_of(position: Position) -> int:
    return 2 * rows_left(position) + is_turning(position)


def column_features(column: Column, is_skipped: bool) -> list[int]:
    down = len(column.down)
    if not column.up:
        return [f.FACE_DOWN, f.SPACE + is_skipped]
    if column.up == (UNKNOWN,):
        return [f.FACE_DOWN + down, f.TURNING + down]
    cards, depth = [CARD_NUMBERS[card] for card in column.up], min(down, f.DEEP)
    listed = [f.FACE_DOWN + down, f.of_card(f.LOWEST + depth, cards[0])]
    for height, card in enumerate(cards[1:], 1):
        if fits(column.up[height], column.up[height - 1]):
            listed.append(f.of_card(f.FITS, card))
        else:
            listed.append(f.of_card(f.LOOSE + depth, card))
            listed.append(f.of_card(f.UNDER_LOOSE, cards[height - 1]))
            listed += [f.of_pair(card, buried) for buried in cards[:height]]
    head = len(cards) - run_length(column)
    support = f.HEAD_LOOSE if head else f.HEAD_ON_FACE_DOWN if down else f.HEAD_ON_TABLE
    return [*listed, f.of_card(f.TOP + is_skipped, cards[-1]), f.of_card(support, cards[head])]


def column_places(column: Column) -> list[tuple[int, int]]:
    """Each face-up card, and its place as `of_twins` takes it."""
    places, cover, above = [], 0, None
    for card in reversed(column.up):
        cover += above is not None and not fits(above, card)
        above = card
        if card != UNKNOWN:
            places.append((CARD_NUMBERS[card], min(cover, f.BURIED)))
    return places


def twin_features(foundations: tuple[int, ...], face_up: list[tuple[int, int]]) -> list[int]:
    one, other = [f.UNSEEN] * 52, [f.UNSEEN] * 52
    for pile, height in enumerate(foundations):
        (other if pile % 2 else one)[pile // 2 : 4 * height : 4] = [f.BANKED] * height
    for card, place in face_up:
        (one if one[card] == f.UNSEEN else other)[card] = place
    return list(map(f.of_twins, range(52), one, other))

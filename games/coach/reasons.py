"""Facts that explain why a move was worse than the coach's line.

Each compares what the move did with what the line does. Where several hold, the most specific is
given. games/review/reports/wording.py has the sentences.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from itertools import islice, pairwise
from typing import NamedTuple

from games.coach.line_facts import CardMove, Line, card_move, spaces
from games.engine.cards import RANKS, SUITS, Card, fits, is_red, rank
from games.engine.moves import play
from games.engine.notation import Bank, DealRow, Move, Shift
from games.engine.position import Position, can_bank, first_pile, masked
from games.engine.purposes import Purpose, purpose
from games.engine.rules import legal_moves

NEARBY_POSITIONS = 150


class Code(StrEnum):
    DEALS_BEFORE_TURNING = auto()
    DEALS_BEFORE_BANKING = auto()
    DEALS_BEFORE_CLEARING = auto()
    DEALS_BEFORE_FILLING = auto()
    DEALS_BEFORE_JOINING = auto()
    BANKS_NEEDED_CARD = auto()
    BANKS_EARLY = auto()
    SPENDS_SPACE = auto()
    MISUSES_SPACE = auto()
    BURIES_CARD = auto()
    BURIES_PAIR = auto()
    TAKES_PLACE = auto()
    MOVES_WRONG_TWIN = auto()
    PICKS_WORSE_PLACE = auto()
    MISSES_TURN = auto()
    MISSES_SPACE = auto()
    MISSES_BANK = auto()
    MISSES_JOIN = auto()


class Fact(NamedTuple):
    code: Code
    card: Card | None = None
    other: Card | None = None


def explain(position: Position, move: Move, better: Sequence[Move]) -> Fact | None:
    """None if no fact explains the gap. `better` must end at the first card that it shows."""
    if not better:
        return None
    line = Line(masked(position), better)
    if isinstance(move, DealRow):
        return next(_after_dealing(line), None)
    facts = _after_moving(card_move(line.start, move), line)
    after = play(line.start, move)
    return next((fact for fact in facts if not _is_still_open(fact, after)), None)


def _is_still_open(fact: Fact, start: Position) -> bool:
    """The player has not missed what a few useful moves can still do."""
    if not fact.code.startswith("misses_"):
        return False
    reached, seen = [start], {start}
    for position in islice(reached, NEARBY_POSITIONS):
        useful = (m for m in legal_moves(position) if purpose(position, m) is not Purpose.REARRANGE)
        for step in (Line(position, [move]) for move in useful):
            if fact in _gains(step, start):
                return True
            if step.end not in seen and not step.turned_from_under:
                seen.add(step.end)
                reached.append(step.end)
    return False


def _gains(line: Line, start: Position) -> Iterator[Fact]:
    if card := line.turned_from_under:
        yield Fact(Code.MISSES_TURN, card)
    if spaces(line.end) > spaces(start):
        yield Fact(Code.MISSES_SPACE)
    yield from (Fact(Code.MISSES_BANK, card) for card in line.banked)
    yield from (Fact(Code.MISSES_JOIN, card, onto) for card, onto in line.joins)


def _after_dealing(line: Line) -> Iterator[Fact]:
    if card := line.turned_from_under:
        yield Fact(Code.DEALS_BEFORE_TURNING, card)
    tops = {column.up[-1] for column in line.start.columns if column.up}
    for card in line.banked:
        if card in tops and can_bank(line.start, card):
            yield Fact(Code.DEALS_BEFORE_BANKING, card)
    if line.makes_space:
        yield Fact(Code.DEALS_BEFORE_CLEARING)
    for card in line.banked:
        yield Fact(Code.DEALS_BEFORE_BANKING, card)
    for card, onto in line.joins:
        yield Fact(Code.DEALS_BEFORE_JOINING, card, onto)
    for card in line.space_fillers:
        yield Fact(Code.DEALS_BEFORE_FILLING, card)


def _after_moving(played: CardMove, line: Line) -> Iterator[Fact]:
    move = played.move
    if isinstance(move, Bank):
        yield from _needed_on_table(played, line)
    elif played.fills_space:
        yield from _spent_space(played, move, line)
    else:
        yield from _buried_card(move, line)
        yield from _taken_place(played, move, line)
        yield from _buried_pair(played, line)
    if isinstance(move, Shift):
        yield from _better_place(played, move, line)
    # What can still be done after the move has not been missed.
    if not line.can_follow(move):
        yield from _missed(played, line)
    if isinstance(move, Bank):
        yield from _banked_early(played, line)


def _needed_on_table(played: CardMove, line: Line) -> Iterator[Fact]:
    if held := line.put_on(played.move.source):
        yield Fact(Code.BANKS_NEEDED_CARD, played.card, held.card)


def _banked_early(played: CardMove, line: Line) -> Iterator[Fact]:
    if played.card in line.banked or rank(played.card) <= 2:
        return
    lower = (RANKS[rank(played.card) - 2] + suit for suit in SUITS)
    for card in lower:
        if fits(card, played.card) and _needs_a_place(line.start, card):
            yield Fact(Code.BANKS_EARLY, played.card, card)


def _needs_a_place(position: Position, card: Card) -> bool:
    """Whether a copy of the card is neither banked nor on a card that it fits."""
    piles = position.foundations[first_pile(card) : first_pile(card) + 2]
    settled = sum(height >= rank(card) for height in piles)
    for column in position.columns:
        settled += sum(upper == card and fits(upper, lower) for lower, upper in pairwise(column.up))
    return settled < 2 and not can_bank(position, card)


def _spent_space(played: CardMove, move: Shift, line: Line) -> Iterator[Fact]:
    if spaces(line.start) > 1 or spaces(play(line.start, move)) > 0:
        return
    filler = line.put_on(move.target)
    if filler is None:
        yield Fact(Code.SPENDS_SPACE, played.card)
    elif filler.card != played.card:
        yield Fact(Code.MISUSES_SPACE, played.card, filler.card)
    elif _is_twin(played, filler, line):
        yield Fact(Code.MOVES_WRONG_TWIN, played.card)


def _buried_card(move: Shift, line: Line) -> Iterator[Fact]:
    """A card that a foundation is ready for, and that the line banks or covers no further."""
    before, after = line.start.columns[move.target].up, line.end.columns[move.target].up
    for height, card in reversed(list(enumerate(before))):
        lift = line.first_to_lift(move.target, height)
        if can_bank(line.start, card) and (lift.banks if lift else len(after) <= len(before)):
            yield Fact(Code.BURIES_CARD, card)


def _taken_place(played: CardMove, move: Shift, line: Line) -> Iterator[Fact]:
    rival = line.put_on(move.target)
    if rival and rival.card != played.card:
        yield Fact(Code.TAKES_PLACE, played.card, rival.card)
    elif rival and _is_twin(played, rival, line):
        yield Fact(Code.MOVES_WRONG_TWIN, played.card)


def _is_twin(played: CardMove, rival: CardMove, line: Line) -> bool:
    """Whether a card of the same name is the other copy, and not this one by a longer way."""
    source, height = rival.move.source, rival.height
    lay_there = height < len(line.start.columns[source].up)
    is_elsewhere = (source, height) != (played.move.source, played.height)
    return lay_there and is_elsewhere and line.taken_from(source, height) is rival


def _buried_pair(played: CardMove, line: Line) -> Iterator[Fact]:
    """The two cards of one rank and colour that are face up, of which the line leaves one free."""
    covered = played.onto
    assert covered

    def is_like(card: Card) -> bool:
        return rank(card) == rank(covered) and is_red(card) == is_red(covered)

    def has_one_free(position: Position) -> bool:
        return any(is_like(column.up[-1]) for column in position.columns if column.up)

    face_up = sum(is_like(card) for column in line.start.columns for card in column.up)
    if face_up == 2 and has_one_free(line.end) and not has_one_free(play(line.start, played.move)):
        yield Fact(Code.BURIES_PAIR, covered)


def _better_place(played: CardMove, move: Shift, line: Line) -> Iterator[Fact]:
    instead = line.taken_from(move.source, played.height)
    if instead and instead.banks:
        yield Fact(Code.MISSES_BANK, played.card)
    elif instead and instead.onto and instead.onto != played.onto:
        yield Fact(Code.PICKS_WORSE_PLACE, played.card, instead.onto)


def _missed(played: CardMove, line: Line) -> Iterator[Fact]:
    if (card := line.turned_from_under) and not played.turns:
        yield Fact(Code.MISSES_TURN, card)
    if line.makes_space and spaces(play(line.start, played.move)) <= spaces(line.start):
        yield Fact(Code.MISSES_SPACE)
    for card in line.banked:
        if not (played.banks and card == played.card):
            yield Fact(Code.MISSES_BANK, card)
    for card, onto in line.joins:
        if card != played.card:
            yield Fact(Code.MISSES_JOIN, card, onto)

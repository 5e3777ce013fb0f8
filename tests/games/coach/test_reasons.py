"""Each reason on a small example, and then checked for truth by code that shares none of it."""

import random
from collections import Counter
from functools import cache
from typing import NamedTuple

import pytest

from games.coach import reasons
from games.coach.reasons import Code, explain
from games.engine.moves import play, reveals, step_of
from games.engine.notation import DEAL, Bank, parse_move
from games.engine.position import Column, masked, opening
from games.engine.purposes import candidates
from games.engine.rules import legal_moves
from games.engine.variants import VARIANTS
from tests.positions import arrange, play_line
from tests.vectors import winning_line

ONE_RED_SEVEN = ["4C 6S", "JC 7H", "QH 8S"]
EXAMPLES = [
    (["2D | 6S", "7H"], "deal", "ab", ("deals_before_turning", "6S", None)),
    (["9C AH"], "deal", "a* deal", ("deals_before_banking", "AH", None)),
    (["6S", "7H"], "deal", "ab deal", ("deals_before_clearing", None, None)),
    (["4C KH", ""], "deal", "ab deal", ("deals_before_filling", "KH", None)),
    (["4C 6S", "7H"], "deal", "ab deal", ("deals_before_joining", "6S", "7H")),
    (["4C 2S", "3D"], "b*", "ab deal", ("banks_needed_card", "3D", "2S")),
    (["3D"], "a*", "deal", ("banks_early", "3D", "2C")),
    (["4C KH", ""], "ab", "deal", ("spends_space", "KH", None)),
    (["4C KH", "", "2D | KS"], "ab", "cb", ("misuses_space", "KH", "KS")),
    (["4C 6S", "AH 7H", "8S"], "ab", "bc b* deal", ("buries_card", "AH", None)),
    (["4C 8H", "9S", "9C 4H"], "ab", "deal", ("buries_pair", "9S", None)),
    (["4C 6S", "7H", "2D | 6C"], "ab", "cb", ("takes_place", "6S", "6C")),
    (["4C 6S", "7H", "2D | 6S"], "ab", "cb", ("moves_wrong_twin", "6S", None)),
    (["4C 6S", "7H", "7D"], "ab", "ac deal", ("picks_worse_place", "6S", "7D")),
    ([*ONE_RED_SEVEN, "2D | 6C"], "ab", "bc dc", ("misses_turn", "6C", None)),
    ([*ONE_RED_SEVEN, "6C"], "ab", "bc dc deal", ("misses_space", None, None)),
    ([*ONE_RED_SEVEN, "JD 3D 6C"], "ab", "bc dc d* deal", ("misses_bank", "3D", None)),
    ([*ONE_RED_SEVEN, "QD 6C"], "ab", "bc dc deal", ("misses_join", "6C", "7H")),
]


@pytest.fixture(scope="module", autouse=True)
def searches_made_once():
    """Most of the time goes on a pure function, which the tests call twice for each position."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reasons, "_is_still_open", cache(reasons._is_still_open))
        yield


def example(columns):
    """The 2 of diamonds is banked, and each column that is not given holds a queen."""
    padded = [*columns, *["QC"] * (9 - len(columns))]
    return arrange(*padded, stock="5D " * 9, foundations=(0, 0, 2, 0, 0, 0, 0, 0))


def reason_for(columns, move, better):
    position = example(columns)
    play_line(position, [move])
    play_line(position, better.split())
    return explain(position, parse_move(move), list(map(parse_move, better.split())))


@pytest.mark.parametrize(("columns", "move", "better", "fact"), EXAMPLES)
def test_an_example(columns, move, better, fact):
    assert reason_for(columns, move, better) == fact


def test_every_code_has_an_example():
    assert {fact[0] for *_, fact in EXAMPLES} == set(Code)


def test_what_can_still_be_done_after_the_move_is_no_reason():
    assert reason_for(["4C 6S", "7H", "9C AH"], "ab", "c* deal") is None
    assert reason_for(["4C 6S", "2D | 9D 7H", "8S", "TS"], "ab", "bc bd") is None


def test_a_move_with_no_better_line_has_no_reason():
    assert reason_for(["9C AH"], "deal", "") is None


# The independent check follows each physical card, by where it lay at the start.


class Piece(NamedTuple):
    card: str
    home: tuple[int, int]


class Event(NamedTuple):
    piece: Piece
    onto: Piece | str
    turned: bool


class Table:
    def __init__(self, position, moves=()):
        self.columns = [
            [Piece(card, (x, y)) for y, card in enumerate(column.up)]
            for x, column in enumerate(position.columns)
        ]
        self.down = [len(column.down) for column in position.columns]
        self.events = [self._make(move) for move in moves if move != DEAL]

    def _make(self, move):
        source = self.columns[move.source]
        lifted = source[-getattr(move, "count", 1) :]
        del source[-len(lifted) :]
        onto = "foundation"
        if not isinstance(move, Bank):
            target = self.columns[move.target]
            onto = target[-1] if target else "space"
            target += lifted
        return Event(lifted[0], onto, not source and self.down[move.source] > 0)

    @property
    def spaces(self):
        return sum(not up and not down for up, down in zip(self.columns, self.down, strict=True))

    @property
    def pieces(self):
        return [piece for column in self.columns for piece in column]

    def depth(self, piece):
        return next((c[::-1].index(piece) for c in self.columns if piece in c), -1)

    def moved(self, onto):
        return [event.piece.card for event in self.events if event.onto == onto]

    def put(self, card, other):
        return any(card in self.moved(e.onto) for e in self.events if e.onto[0] == other)

    def turned_under(self, card):
        return any(event.turned and event.piece.card == card for event in self.events)


def value(card):
    return "A23456789TJQK".index(card[0]) + 1


def colour(card):
    return card[1] in "DH"


def heights(position, card):
    return position.foundations[2 * "CDHS".index(card[1]) :][:2]


def is_still_open(fact, position):
    tables = [Table(position, [move]) for move in legal_moves(position)]
    match fact.code:
        case "misses_turn":
            return any(table.turned_under(fact.card) for table in tables)
        case "misses_bank":
            return any(fact.card in table.moved("foundation") for table in tables)
        case "misses_space":
            return any(table.spaces > Table(position).spaces for table in tables)


def is_true(fact, position, move, better):
    start, after, best = Table(position), Table(position, [move]), Table(position, better)
    card, other = fact.card, fact.other
    if fact.code.startswith("deals_") != (move == DEAL):
        return False
    piece, onto, turned = after.events[0] if after.events else (None, None, False)
    took_only_space = onto == "space" and (start.spaces, after.spaces) == (1, 0)
    if fact.code.startswith("misses_") and is_still_open(fact, play(masked(position), move)):
        return False
    match fact.code:
        case "deals_before_turning" | "misses_turn":
            return best.turned_under(card) and not turned
        case "deals_before_banking" | "misses_bank":
            return card in best.moved("foundation") and card not in after.moved("foundation")
        case "deals_before_clearing" | "misses_space":
            return best.spaces > start.spaces >= after.spaces
        case "deals_before_filling":
            return card in best.moved("space")
        case "deals_before_joining" | "misses_join":
            return best.put(card, other) and not after.put(card, other)
        case "banks_needed_card":
            return onto == "foundation" and piece.card == card and other in best.moved(piece)
        case "banks_early":
            would_fit = value(other) == value(card) - 1 and colour(other) != colour(card)
            is_in_play = min(heights(position, other)) < value(other)
            is_kept = piece in best.pieces
            return after.moved("foundation") == [card] and would_fit and is_in_play and is_kept
        case "spends_space":
            return took_only_space and piece.card == card and not best.columns[move.target]
        case "misuses_space":
            return took_only_space and piece.card == card != other and other in best.moved("space")
        case "buries_card":
            return value(card) - 1 in heights(position, card) and any(
                each.card == card and after.depth(each) > start.depth(each) >= best.depth(each)
                for each in start.pieces
            )
        case "buries_pair":
            like = (value(card), colour(card))
            pair = [each for each in start.pieces if (value(each.card), colour(each.card)) == like]
            is_covered = [after.depth(each) > 0 for each in pair]
            return is_covered == [True, True] and onto in pair and 0 in map(best.depth, pair)
        case "takes_place":
            return piece.card == card != other and other in best.moved(onto)
        case "moves_wrong_twin":
            return piece.card == card and any(
                event.onto == onto and event.piece.card == card and event.piece != piece
                for event in best.events
            )
        case "picks_worse_place":
            places = [event.onto[0] for event in best.events if event.piece == piece]
            return piece.card == card and other in places and onto[0] != other


def random_line(position, dice):
    line = []
    while moves := legal_moves(position):
        useful = candidates(position) if dice.random() < 0.7 else []
        line.append(
            DEAL if position.stock and dice.random() < 0.2 else dice.choice(useful or moves)
        )
        if reveals(step_of(position, line[-1])) or len(line) == 8:
            break
        position = play(position, line[-1])
    return line


def positions(variant, dice):
    """Along random games, and along a win, since random play seldom makes a space."""
    for seed in range(1, 9):
        position = opening(VARIANTS[variant], str(seed))
        for _ in range(60):
            yield position
            line = random_line(position, dice)[:2] if candidates(position) else []
            for move in line or legal_moves(position)[-1:]:
                position = play(position, move)
    seed, win = winning_line(variant)
    position = opening(VARIANTS[variant], seed)
    for move in map(parse_move, win):
        yield from [position] * 3
        position = play(position, move)


@cache
def explained(variant):
    """Pairs of a random move and a random line."""
    dice, cases = random.Random(variant), []
    for position in positions(variant, dice):
        moves = legal_moves(position)
        for move in dict.fromkeys([*dice.sample(moves, min(2, len(moves))), *moves[-1:]]):
            if (better := random_line(position, dice))[0] != move:
                cases.append((explain(position, move, better), position, move, better))
    return cases


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_reason_is_true_of_its_position(variant):
    given = [case for case in explained(variant) if case[0]]
    assert len(given) > 500
    assert [case for case in given if not is_true(*case)][:1] == []


def test_the_random_cases_meet_every_code():
    met = Counter(fact.code for variant in VARIANTS for fact, *_ in explained(variant) if fact)
    assert [code for code in Code if not met[code]] == [], met


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_reason_depends_on_a_hidden_card(variant):
    dice = random.Random(variant)
    for fact, position, move, better in explained(variant):
        hidden = [*position.stock, *(card for column in position.columns for card in column.down)]
        dice.shuffle(hidden)
        columns = [Column(tuple(hidden.pop() for _ in down), up) for down, up in position.columns]
        twin = position._replace(columns=tuple(columns), stock=tuple(hidden))
        assert explain(twin, move, better) == fact

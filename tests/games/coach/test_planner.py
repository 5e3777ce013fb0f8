import random
from itertools import accumulate

import pytest

from benchmarks.coach_games import coach_plans, plain_hint_moves
from games.coach import lookahead, planner
from games.engine.moves import play, reveals, step_of
from games.engine.notation import format_move
from games.engine.position import is_won, opening
from games.engine.rules import legal_moves
from games.engine.variants import IRMGARD, VARIANTS
from tests.games.coach.walks import careless_game, with_hidden_cards_shuffled
from tests.positions import arrange, play_line


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_plan_is_legal_and_ends_at_the_first_card_shown_or_the_win(planner_for, variant):
    start, moves = careless_game(variant, 1)
    for position in list(accumulate(moves, play, initial=start))[::5]:
        chance, planned = planner_for(variant).plan(position)
        assert 0 <= chance <= 1
        assert planned or not position.stock
        for number, move in enumerate(planned, 1):
            assert move in legal_moves(position)
            shows_card, position = reveals(step_of(position, move)), play(position, move)
            assert (shows_card or is_won(position)) == (number == len(planned))


def test_a_plan_depends_neither_on_hidden_cards_nor_on_earlier_questions(planner_for):
    start, moves = careless_game(IRMGARD, 2)
    for position in list(accumulate(moves, play, initial=start))[::9]:
        other = with_hidden_cards_shuffled(position, position, random.Random(0))
        assert planner_for(IRMGARD).plan(position) == planner.Planner(IRMGARD).plan(other)


def test_a_plan_that_wins_goes_on_to_the_last_card(planner_for):
    position = arrange("JH QH", "KS", "KH", "KH QH", foundations=(13, 13, 13, 13, 11, 10, 13, 12))
    chance, moves = planner_for(IRMGARD).plan(position)
    assert chance == 1
    assert is_won(play_line(position, map(format_move, moves)))


def test_at_a_dead_end_it_has_no_plan_and_no_chance(planner_for):
    columns = [f"J{suit} Q{suit} J{suit} Q{suit}" for suit in "CD"]
    position = arrange(
        f"KC KC {columns[0]}", f"KD KD {columns[1]}", foundations=(10,) * 4 + (13,) * 4
    )
    assert planner_for(IRMGARD).plan(position) == (0, [])


def test_it_wins_more_deals_than_the_plain_hint(planner_for):
    variant = VARIANTS["eternal-triangle"]
    starts = [opening(variant, str(seed)) for seed in range(1, 21)]
    by_hint = sum(is_won(play_line(at, map(format_move, plain_hint_moves(at)))) for at in starts)
    by_coach = sum(is_won([*coach_plans(planner_for(variant), at)][-1][0]) for at in starts)
    assert by_coach >= by_hint + 3


def test_given_time_it_looks_ahead_until_the_time_is_nearly_up(planner_for, monkeypatch):
    ticks = []

    def clock():
        ticks.append(len(ticks) / 1000)
        return ticks[-1]

    for module in (planner, lookahead):
        monkeypatch.setattr(module, "monotonic", clock)
    start = opening(IRMGARD, "1")
    plan = planner_for(IRMGARD).plan(start, seconds=0.3)
    assert plan.moves[0] in legal_moves(start)
    assert 0.25 < ticks[-1] < 0.3

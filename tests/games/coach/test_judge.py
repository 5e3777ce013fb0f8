import random
from functools import reduce
from itertools import accumulate, islice

import pytest

from benchmarks.coach_games import coach_plans, plant_blunder
from games.coach.judge import judge_game
from games.coach.planner import Planner
from games.engine.moves import play, reveals, step_of
from games.engine.notation import Shift, format_move, parse_move
from games.engine.position import is_won, opening
from games.engine.purposes import Purpose, purpose
from games.engine.rules import legal_moves
from games.engine.variants import IRMGARD, VARIANTS
from games.review.reports.accuracy import mistakes
from games.review.reports.findings import write_up
from tests.games.coach.walks import careless_game, with_hidden_cards_shuffled
from tests.positions import play_line
from tests.vectors import winning_line


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_chances_losses_and_luck_add_up_and_each_loss_has_a_legal_better_line(variant):
    start, moves = careless_game(variant, 1)
    judged = judge_game(start, moves)
    afterwards = [*(row.chance for row in judged.moves[1:]), judged.final_chance]
    positions = accumulate(moves, play, initial=start)
    for position, move, row, after in zip(positions, moves, judged.moves, afterwards, strict=False):
        assert row.chance - row.loss + row.luck == pytest.approx(after)
        assert 0 <= row.loss <= row.chance <= 1
        assert row.luck == 0 or reveals(step_of(position, move))
        assert bool(row.better) == (row.loss > 0)
        assert row.better[:1] != [move]
        play_line(position, map(format_move, row.better))
    assert any(row.loss for row in judged.moves)


@pytest.mark.parametrize(("seed", "played"), [(1, 30), (2, 60), (3, 75)])
def test_games_that_look_the_same_get_the_same_report(seed, played):
    start, moves = careless_game(IRMGARD, seed)
    moves = moves[:played]
    other = with_hidden_cards_shuffled(start, reduce(play, moves, start), random.Random(seed))
    assert other != start
    reports = [write_up(deal, moves, judge_game(deal, moves)) for deal in (start, other)]
    assert reports[0] == reports[1]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_coachs_own_game_is_blamed_for_nothing(planner_for, variant):
    start = opening(variant, "8")
    moves = [move for _, plan in coach_plans(planner_for(variant), start) for move in plan.moves]
    assert {row.loss for row in judge_game(start, moves).moves} == {0}


def test_a_planted_blunder_is_mostly_among_the_three_costliest(planner_for):
    """benchmarks/coach.py does the same for 200 games."""
    dice, starts = random.Random(0), (opening(IRMGARD, str(seed)) for seed in range(1, 999))
    planted = ((start, plant_blunder(planner_for(IRMGARD), start, dice)) for start in starts)
    named = 0
    for start, (moves, number) in islice((game for game in planted if game[1]), 10):
        named += number in mistakes([row.loss for row in judge_game(start, moves).moves])[:3]
    assert named >= 8


def test_a_won_game_ends_at_certainty():
    seed, line = winning_line()
    start, moves = opening(IRMGARD, seed), list(map(parse_move, line))
    assert is_won(reduce(play, moves, start))
    assert judge_game(start, moves).final_chance == 1


def test_a_game_with_no_moves_has_its_opening_chance(planner_for):
    start = opening(IRMGARD, "1")
    assert judge_game(start, []) == ([], round(planner_for(IRMGARD).plan(start).chance, 4))


def test_moving_a_run_to_and_fro_loses_nothing_and_costs_few_searches(monkeypatch):
    start, moves = careless_game(IRMGARD, 1)
    played, there = next(
        (played, move)
        for played, position in enumerate(accumulate(moves, play, initial=start))
        for move in legal_moves(position)
        if purpose(position, move) is Purpose.REARRANGE and position.columns[move.target].up
    )
    idling = [there, Shift(there.target, there.source, there.count)] * 2000
    searches, plan = [], Planner.plan
    monkeypatch.setattr(Planner, "plan", lambda *given: searches.append(1) or plan(*given))
    judged = judge_game(start, [*moves[:played], *idling, *moves[played : played + 10]])
    assert {row.loss for row in judged.moves[played : played + len(idling)]} == {0}
    assert len(searches) < 100

import random
from functools import reduce
from itertools import accumulate, groupby

import numpy as np
import pytest

from games.engine.moves import play
from games.engine.position import Column, is_won, opening
from games.engine.rules import objection
from games.engine.variants import IRMGARD, VARIANTS
from games.solver.compiling import compile_kernel
from games.solver.grades import difficulty_of, grade_of
from games.solver.kernel.blind import play_blind
from games.solver.kernel.layout import layout_of
from games.solver.kernel.nodes import tree_for_line
from games.solver.lines import decode_move
from games.solver.win_rate import MAX_MOVES, TASTES, blind_win_rate


def blind_line(position, game, *, moves=MAX_MOVES):
    compile_kernel()
    line = np.empty(moves, np.int64)
    length = play_blind(layout_of(position), tree_for_line(moves), TASTES, game, line)
    return [decode_move(code) for code in line[:length].tolist()]


def with_hidden_cards_shuffled(position, dice):
    hidden = [*position.stock, *(card for column in position.columns for card in column.down)]
    dice.shuffle(hidden)
    columns = tuple(Column(tuple(hidden.pop() for _ in c.down), c.up) for c in position.columns)
    return position._replace(columns=columns, stock=tuple(hidden))


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_the_blind_player_moves_legally_and_sees_no_hidden_card(variant):
    dice, start = random.Random(0), opening(variant, "1")
    line = blind_line(start, 0)
    assert len(line) > 30
    for move, position in zip(line, accumulate(line, play, initial=start), strict=False):
        assert not objection(position, move)
        lookalike = with_hidden_cards_shuffled(position, dice)
        assert blind_line(lookalike, 0, moves=1) == blind_line(position, 0, moves=1)


def test_the_win_rate_counts_the_games_that_the_engine_sees_won():
    starts = [opening(IRMGARD, str(seed)) for seed in range(1, 7)]
    wins = [
        sum(is_won(reduce(play, blind_line(start, game), start)) for game in range(20))
        for start in starts
    ]
    assert [blind_win_rate(start, games=20) for start in starts] == [won / 20 for won in wins]
    assert len(set(wins)) > 2


@pytest.mark.parametrize(
    ("variant", "rates"), [("irmgard", [0.42, 0.57, 0.08]), ("gypsy", [0.02, 0.02, 0.01])]
)
def test_the_rates_are_those_by_which_stored_deals_were_graded(variant, rates):
    starts = [opening(VARIANTS[variant], seed) for seed in "123"]
    assert [blind_win_rate(start, games=100) for start in starts] == rates


def test_a_win_rate_needs_a_game():
    with pytest.raises(ValueError, match="at least one game"):
        blind_win_rate(opening(IRMGARD, "1"), games=0)


def test_grades_rise_as_the_win_rate_falls():
    rates = [1, 0.5, 0.3, 0.1, 0.05, 0.01, 0]
    assert [grade_of(rate) for rate in rates] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_variant_has_each_difficulty(variant):
    names = [difficulty_of(won / 400, variant) for won in range(401)]
    assert [name for name, _ in groupby(names)] == ["hard", "medium", "easy"]

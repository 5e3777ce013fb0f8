import random
from functools import reduce

import pytest

from games.coach.hint import hint
from games.engine.hint import hint as plain_hint
from games.engine.moves import play
from games.engine.notation import DEAL, format_move, parse_move
from games.engine.position import opening
from games.engine.purposes import Purpose, purpose
from games.engine.rules import legal_moves
from games.engine.variants import VARIANTS
from tests.games.coach.walks import careless_game, with_hidden_cards_shuffled
from tests.vectors import load_lines


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_it_names_a_useful_move_or_else_the_stock_never_loops_and_sees_no_hidden_card(variant):
    start, moves = careless_game(variant, 6, straying=0.2)
    position, seen, reordered = reduce(play, moves[:20], start), set(), 0
    while (hinted := hint(position)).moves:
        assert position not in seen
        seen.add(position)
        plain = plain_hint(position)
        assert set(plain.moves) <= set(hinted.moves) <= set(legal_moves(position))
        for move in set(hinted.moves) - set(plain.moves):
            assert purpose(position, move) is Purpose.UNCOVER
        assert (DEAL in hinted.moves) == (plain.moves == [DEAL])
        assert hinted[1:] == plain[1:]
        reordered += hinted != plain
        if len(seen) % 8 == 0:
            assert hint(with_hidden_cards_shuffled(position, position, random.Random(0))) == hinted
        position = play(position, hinted.moves[0])
    assert reordered


@pytest.mark.parametrize("game", load_lines("coach-hints.jsonl"), ids=lambda game: game["variant"])
def test_it_gives_the_recorded_hints_which_the_browser_must_give_too(game):
    position = opening(VARIANTS[game["variant"]], game["seed"])
    for step in game["steps"]:
        assert " ".join(map(format_move, hint(position).moves)) == step["hint"]
        position = play(position, parse_move(step["move"]))

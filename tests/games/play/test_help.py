"""Counts of hints, the leaderboards that they narrow, and the coach at the table."""

from io import StringIO

import pytest
from django.core.management import call_command

from tests.players import refusal, standings
from tests.vectors import winning_line

SEED, LINE = winning_line()
BANKS = [number for number, move in enumerate(LINE, 1) if move.endswith("*")]
FIRST, SECOND = LINE[: BANKS[0]], LINE[BANKS[0] : BANKS[1]]
"""Each ends by banking a card."""


@pytest.fixture(autouse=True)
def verified(db):
    yield
    call_command("verify", stdout=StringIO(), stderr=StringIO())


def counts(player):
    return [(row["hints"], row["all_hints_counted"]) for row in player.seed_board(SEED)["results"]]


def unhelped(player):
    return standings(player.seed_board(SEED, help="none"))


def test_the_narrowed_leaderboard_has_what_was_banked_before_the_first_hint(ada):
    game = ada.play(ada.start(SEED), FIRST, hints=0)
    ada.play(game, SECOND, hints=2)
    assert counts(ada) == [(2, True)]
    assert unhelped(ada) == [("ada", 1, BANKS[0])]
    assert standings(ada.seed_board(SEED, undo="none")) == [("ada", 2, BANKS[1])]


def test_moves_that_were_made_offline_each_bring_their_own_count(ada):
    ada.play(ada.start(SEED), FIRST + SECOND, hints=[0] * len(FIRST) + [1] * len(SECOND))
    assert unhelped(ada) == [("ada", 1, BANKS[0])]


def test_an_undo_keeps_a_game_off_the_narrowed_leaderboard(ada):
    ada.play(ada.start(SEED), ["deal", "undo", *FIRST], hints=0)
    assert (counts(ada), unhelped(ada)) == ([(0, True)], [])


def test_an_app_that_sends_no_count_is_not_taken_to_have_shown_no_hint(ada):
    game = ada.play(ada.start(SEED), FIRST)
    assert (counts(ada), unhelped(ada)) == ([(None, False)], [])
    ada.play(game, SECOND, hints=0)
    assert (counts(ada), unhelped(ada)) == ([(None, False)], [])


def test_the_servers_own_hints_count_once_for_a_position_whatever_the_client_says(ada):
    game = ada.start(SEED)
    for _ in range(2):
        ada.get(f"games/{game['id']}/hint")
    ada.play(game, FIRST, hints=0)
    assert (counts(ada), unhelped(ada)) == ([(1, True)], [])


def test_a_hint_on_one_device_counts_for_the_next_move_on_another(ada):
    game = ada.play(ada.start(SEED), FIRST, hints=0)
    for reported in (3, 3, 1):
        assert ada.post(f"games/{game['id']}/hint", {"hints": reported}).json() == {"hints": 3}
    assert counts(ada) == [(0, True)]
    ada.play(game, SECOND, hints=0)
    assert counts(ada) == [(3, True)]


def test_a_batch_that_is_sent_again_cannot_lower_its_count(ada):
    game = ada.start(SEED)
    for hints in (2, 0):
        ada.play(game, FIRST, hints=hints)
    assert counts(ada) == [(2, True)]


def test_moves_from_before_the_coach_came_still_count(ada):
    game = ada.play(ada.start(SEED), FIRST + SECOND, assisted_from=len(FIRST))
    assert game["assisted_from"] == len(FIRST)
    assert standings(ada.seed_board(SEED)) == [("ada", 1, BANKS[0])]


def test_a_late_word_of_the_coach_takes_back_no_stored_result(ada):
    game = ada.play(ada.play(ada.start(SEED), FIRST), SECOND, assisted_from=0)
    assert game["assisted_from"] == len(FIRST)


def test_a_sealed_game_cannot_be_made_assisted(ada):
    game = ada.play(ada.post("daily/play").json(), ["deal"], assisted_from=0)
    assert game["assisted_from"] is None


@pytest.mark.parametrize(
    "fields",
    [{"hints": bad} for bad in (-1, 1.5, "1", True, [], [0, 0], [[0]])] + [{"assisted_from": "0"}],
    ids=str,
)
def test_a_bad_count_is_refused(ada, fields):
    assert refusal(ada.send(ada.start(SEED), ["deal"], **fields)) == (400, "malformed")

"""That the real figures leave room for real play. Each limit's refusal is tested with its route."""

from uuid import uuid4

import pytest

from games.play import rates

KEY_REPEATS_A_SECOND = 30
CARDS = 104
GAMES_IN_A_KEEN_WEEK = 7 * 50


@pytest.fixture
def player(settings, clock):
    """The clock stands still, so all that a test spends falls within one minute."""
    settings.RATE_LIMITS_ON = True
    return uuid4()


def sent_until_refused(player):
    credit, sent = rates.PrepaidAllowance(), 0
    with pytest.raises(rates.RateLimited):  # noqa: PT012
        while sent < 10_000:
            if not credit.take():
                credit.renew_and_take(rates.APPENDS, player)
            sent += 1
    return sent


def test_a_minute_of_a_held_undo_key_and_an_auto_finish_fit(player):
    assert sent_until_refused(player) >= 60 * KEY_REPEATS_A_SECOND + CARDS


def test_a_weeks_backlog_fits_beside_a_held_key(player):
    for _ in range(GAMES_IN_A_KEEN_WEEK):
        rates.spend(rates.NEW_GAMES, player)
        rates.spend(rates.APPENDS, player)
    assert sent_until_refused(player) >= 60 * KEY_REPEATS_A_SECOND


def test_a_socket_for_each_game_is_charged_only_for_what_it_sends(player):
    for _ in range(GAMES_IN_A_KEEN_WEEK):
        rates.PrepaidAllowance().renew_and_take(rates.APPENDS, player)
    assert sent_until_refused(player) >= 60 * KEY_REPEATS_A_SECOND


def test_new_rooms_are_limited(ada, allow):
    allow("RACES", 1)
    assert [ada.post("races").status_code for _ in range(2)] == [201, 429]

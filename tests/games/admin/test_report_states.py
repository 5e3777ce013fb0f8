"""What a reporter reads at each step."""

import pytest

from games.models import Flag, Ruling
from tests.people import account, act, following, words_of


@pytest.fixture
def game(ada, bob):
    game = ada.play(ada.start("1"), ["i*"])
    bob.submit(f"/replays/{game['id']}/report", detail="Too good.")
    return game


def read(reporter, game):
    page = reporter.client.get(f"/replays/{game['id']}/report")
    assert page.status_code == 200
    return words_of(page)


def undo(staff, kind):
    act(staff, "games/ruling", "undo_rulings", Ruling.objects.get(kind=kind).pk)


@pytest.mark.parametrize(
    ("action", "kind"), [("remove_results", "removal"), ("ban_players", "ban")]
)
def test_it_is_upheld_while_the_ruling_stands_and_then_waits_again(staff, bob, game, action, kind):
    assert "waiting for a moderator" in read(bob, game)
    act(staff, "games/flag", action, Flag.objects.get().pk)
    act(staff, "games/flag", "dismiss", Flag.objects.get().pk)
    assert "agrees with your report" in read(bob, game)
    assert "Back to the replay" not in read(bob, game)
    undo(staff, kind)
    assert "waiting for a moderator" in read(bob, game)
    assert Flag.objects.get().verdict == "open"


def test_it_stays_upheld_until_both_rulings_are_undone(staff, bob, game):
    act(staff, "games/game", "remove_results", game["id"])
    act(staff, "accounts/user", "ban", account("ada").pk)
    undo(staff, "ban")
    assert "agrees with your report" in read(bob, game)
    undo(staff, "removal")
    assert "waiting for a moderator" in read(bob, game)


def test_a_dismissed_report_promises_no_second_look(staff, bob, game):
    act(staff, "games/flag", "dismiss", Flag.objects.get().pk)
    page = following(bob, bob.submit(f"/replays/{game['id']}/report", detail="Look again."))
    assert "The result stands" in words_of(page)
    assert "Thank you" not in words_of(page)
    act(staff, "games/game", "remove_results", game["id"])
    assert "That result is no longer shown" in read(bob, game)


def test_a_report_that_comes_after_the_removal_is_told_why_it_is_not_needed(staff, game):
    act(staff, "games/game", "remove_results", game["id"])
    assert "has been removed" in staff.submit(f"/replays/{game['id']}/report", detail="Hm.").text

from datetime import timedelta

import pytest

from games.models import Daily, Game, Ruling
from tests.people import account, act, appoint
from tests.players import Player, banking, standings

ACTIONS = ["remove_results", "ban", "rename", "void_dailies"]


@pytest.fixture
def rule(ada, daily):
    """Runs one of the four actions on ada's attempt at the daily."""
    game = ada.play(ada.start_daily(), banking(daily[1], 1))
    subjects = {
        "remove_results": ("games/game", game["id"]),
        "ban": ("accounts/user", account("ada").pk),
        "rename": ("accounts/user", account("ada").pk),
        "void_dailies": ("games/daily", Daily.objects.get().pk),
    }

    def run(staff, action, **fields):
        page, pk = subjects[action]
        return act(staff, page, action, pk, **{"name": "eve"} | fields)

    return run


def undo(staff, ruling):
    return act(staff, "games/ruling", "undo_rulings", ruling.pk, reason="My mistake.")


@pytest.mark.parametrize("action", ACTIONS)
def test_each_needs_a_reason_is_recorded_once_and_can_be_undone(staff, rule, action):
    before = standings(staff.daily_board())
    assert "required" in rule(staff, action, reason="  ").text
    assert standings(staff.daily_board()) == before

    for _ in range(2):
        rule(staff, action, reason="<i>A solver.</i>")
    assert standings(staff.daily_board()) != before
    ruling = Ruling.objects.get()
    assert (ruling.reason, ruling.made_by.username) == ("<i>A solver.</i>", "root")
    for page in ("", f"{ruling.pk}/change/"):
        assert "&lt;i&gt;A solver." in staff.client.get(f"/admin/games/ruling/{page}").text

    undo(staff, ruling)
    assert standings(staff.daily_board()) == before
    assert Ruling.objects.get().undo_reason == "My mistake."
    assert "nothing to undo" in undo(staff, ruling).text


@pytest.mark.parametrize("action", ACTIONS)
def test_looking_gives_no_power_to_rule_or_undo(staff, bob, rule, action):
    appoint("bob", "view_game", "view_user", "view_daily", "view_ruling")
    rule(bob, action)
    assert not Ruling.objects.exists()
    rule(staff, action)
    appoint("bob", "view_ruling", "change_game" if action == "void_dailies" else "change_daily")
    assert "lack the permission" in undo(bob, Ruling.objects.get()).text
    assert Ruling.objects.get().undone_at is None


def test_staff_cannot_be_banned_and_only_a_superuser_renames_them(staff, bob):
    appoint("bob", "change_user")
    assert "cannot be banned" in act(staff, "accounts/user", "ban", account("bob").pk).text
    root = account("root").pk
    assert "Only a superuser" in act(bob, "accounts/user", "rename", root, name="eve").text
    assert not Ruling.objects.exists()


def test_a_rename_takes_only_a_free_and_valid_name(staff, ada, bob, rule):
    assert "Another player has" in rule(staff, "rename", name="BOB").text
    assert "Use letters" in rule(staff, "rename", name="a/b").text
    assert not Ruling.objects.exists()
    rule(staff, "rename")
    assert (ada.name, Player().sign_in("eve").name) == ("eve", "eve")
    Player().sign_up("Ada")
    assert "Another player has" in undo(staff, Ruling.objects.get()).text
    assert Ruling.objects.get().undone_at is None


def test_a_void_daily_says_so_and_breaks_no_streak(staff, ada, bob, daily, clock):
    for players in ([ada, bob], [bob], [ada, bob]):
        for player in players:
            player.play(player.start_daily(), ["deal"])
        clock.shift(timedelta(days=1))
    assert ada.get("me/attendance").json()["current_streak"] == 1
    act(staff, "games/daily", "void_dailies", Daily.objects.get(day="2025-03-11").pk)
    assert [p.get("me/attendance").json()["current_streak"] for p in (ada, bob)] == [2, 3]
    assert ada.get("daily/2025-03-11").json()["void"]
    assert [day["void"] for day in ada.get("daily").json()["results"]] == [False, True, False]


def test_a_records_page_offers_the_action_that_suits_it(staff, rule):
    def offered():
        page = staff.client.get(f"/admin/games/game/{Game.objects.get().pk}/change/")
        return [name for name, _ in page.context["actions"]]

    assert offered() == ["remove_results"]
    rule(staff, "remove_results")
    assert offered() == ["restore_results"]


def test_only_a_superuser_deletes_a_player(staff, bob, rule):
    appoint("bob", "change_user", "delete_user")
    page = f"/admin/accounts/user/{account('ada').pk}/delete/"
    assert bob.submit(page, post="yes").status_code == 403
    assert staff.submit(page, post="yes").status_code == 302
    assert not Game.objects.exists()

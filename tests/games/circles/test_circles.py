import re
from functools import partial

import pytest

from games.circles import membership
from games.models import Circle, Membership, Ruling
from tests.people import account, act, following, words_of
from tests.players import PASSWORD, Player, refusal
from tests.standings import play_a_daily


def make(player, name="Family"):
    return player.submit("/circles", name=name).url


def link(player, page):
    return re.search(r"/circles/join/[\w-]+", player.client.get(page).text)[0]


def change(player, page, action, name=None):
    member = {"member": Membership.objects.get(player__username=name).pk} if name else {}
    return words_of(following(player, player.submit(f"{page}/change", action=action, **member)))


def members():
    return list(Membership.objects.values_list("player__username", "is_owner"))


@pytest.fixture
def page(ada, bob):
    page = make(ada)
    bob.submit(link(ada, page))
    return page


def test_making_and_joining_twice_do_it_once(page, ada, bob):
    assert make(ada, " Family ") == bob.submit(link(ada, page)).url == page
    assert members() == [("ada", True), ("bob", False)]


def test_an_outsider_sees_nothing_and_opening_an_invitation_joins_nobody(page, ada):
    cyd = Player().sign_up("cyd")
    assert cyd.client.get(page).status_code == 404
    assert refusal(cyd.get(page[1:])) == (404, "not_found")
    invitation = words_of(cyd.client.get(link(ada, page)))
    assert "Family" in invitation
    assert "bob" not in invitation
    assert len(members()) == 2


def test_its_tables_rank_members_only_among_themselves(clock, page, ada, bob):
    cyd = Player().sign_up("cyd")
    play_a_daily(clock, {cyd: 3, bob: 2, ada: 1})
    tables = ada.get(page[1:], day="2025-03-10").json()
    assert [(row["rank"], row["player"]) for row in tables["daily"]] == [(1, "bob"), (2, "ada")]
    assert [(row["player"], row["points"]) for row in tables["month"]] == [
        ("bob", 100),
        ("ada", 50),
    ]
    assert "cyd" not in ada.client.get(f"{page}?day=2025-03-10").text


def test_only_the_owner_manages_it(page, bob):
    for action, name in (
        ("remove", "ada"),
        ("hand_over", "bob"),
        ("renew", None),
        ("delete", None),
    ):
        assert "Only the circle" in change(bob, page, action, name)
    assert members() == [("ada", True), ("bob", False)]


def test_a_removed_member_cannot_come_back_with_the_old_link(page, ada, bob):
    old = link(ada, page)
    change(ada, page, "remove", "bob")
    assert "no longer works" in words_of(bob.submit(old))
    assert members() == [("ada", True)]


@pytest.mark.parametrize("how", ["hand_over", "leave", "ban", "delete_account"])
def test_it_always_has_an_owner_who_can_look_after_it(page, ada, bob, staff, how):
    {
        "hand_over": lambda: change(ada, page, "hand_over", "bob"),
        "leave": lambda: change(ada, page, "leave"),
        "ban": lambda: act(staff, "accounts/user", "ban", account("ada").pk),
        "delete_account": lambda: ada.submit("/accounts/delete/", password=PASSWORD),
    }[how]()
    assert ("bob", True) in members()
    change(bob, page, "delete")
    assert not Circle.objects.exists()


def test_the_last_two_leaving_at_once_leave_no_circle(at_once):
    ada, bob = Player().sign_up("ada"), Player().sign_up("bob")
    page = make(ada)
    bob.submit(link(ada, page))
    at_once(*[partial(change, player, page, "leave") for player in (ada, bob)])
    assert not Circle.objects.exists()


def test_its_limits_are_refused_in_words(page, ada, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(membership, "MOST_CIRCLES", 1)
    assert "at most 1 circles" in words_of(ada.submit("/circles", name="Club"))
    assert "it takes 2 members" in words_of(Player().sign_up("cyd").submit(link(ada, page)))


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\0b", "…"])
def test_a_bad_name_is_refused(ada, name):
    assert ada.submit("/circles", name=name).status_code == 200
    assert not Circle.objects.exists()


def test_a_name_stays_text_and_a_moderator_can_change_it(ada, staff):
    page = make(ada, "<b>rude</b>")
    assert "<b>rude" not in ada.client.get(page).text
    act(staff, "games/circle", "rename", Circle.objects.get().pk, name="Polite")
    assert Circle.objects.get().name == "Polite"
    act(staff, "games/ruling", "undo_rulings", Ruling.objects.get().pk)
    assert Circle.objects.get().name == "<b>rude</b>"

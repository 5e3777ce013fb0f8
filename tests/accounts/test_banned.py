"""A banned player can read why, download and delete, and is otherwise a stranger."""

import json

import pytest
from django.core import mail

from accounts.models import User
from tests.people import account, act, body_of, following, link_in, words_of
from tests.players import PASSWORD, Player
from tests.security.conftest import world  # noqa: F401
from tests.security.test_access import REQUESTS, ask, belongings, outcome, undone


@pytest.fixture
def banned(staff, db):
    ada = Player().sign_up("ada", email="ada@example.org")
    ada.play(ada.start("1"), ["i*"])
    act(staff, "accounts/user", "ban", account("ada").pk, reason="A <b>solver</b> played.")
    return ada


def test_signing_in_shows_the_reason_but_not_the_moderator(banned, visitor):
    page = following(visitor, visitor.submit("/accounts/login/", login="ada", password=PASSWORD))
    assert "A &lt;b&gt;solver&lt;/b&gt; played." in page.text
    assert "root" not in words_of(page)
    assert visitor.name is None


def test_a_device_that_was_signed_in_is_told_too(banned):
    assert "ada is banned" in banned.client.get("/accounts/", follow=True).text


def test_nobody_else_reads_it(banned, visitor):
    visitor.sign_in("ada", "a guess")
    banned.submit("/accounts/logout/")
    for stranger in (visitor, banned):
        assert "solver" not in stranger.client.get("/accounts/inactive/").text
        assert stranger.client.get("/accounts/export.json").status_code == 302


def test_they_can_download_and_delete(banned):
    ada = Player().sign_in("ada")
    assert len(json.loads(body_of(ada.client.get("/accounts/export.json")))["games"]) == 1
    assert ada.submit("/accounts/delete/", password="a guess").status_code == 200
    ada.submit("/accounts/delete/", password=PASSWORD)
    assert not User.objects.filter(username="ada").exists()


def test_they_can_reset_a_forgotten_password_which_ends_their_other_sessions(banned, visitor):
    new = {"password1": "kings-go-home-first", "password2": "kings-go-home-first"}
    visitor.submit("/accounts/password/reset/", email="ada@example.org")
    visitor.submit(visitor.client.get(link_in(mail.outbox[0].body)).url, **new)
    assert (
        "solver" in visitor.sign_in("ada", new["password1"]).client.get("/accounts/inactive/").text
    )
    assert banned.client.get("/accounts/export.json").status_code == 302


def test_a_guests_games_never_go_into_a_banned_account(banned, visitor):
    game = visitor.play(visitor.start("2"), ["deal"])
    visitor.submit("/accounts/login/", login="ada", password=PASSWORD, guest_games="mine")
    assert account("ada").games.count() == 1
    visitor.submit("/accounts/delete/", password=PASSWORD)
    assert visitor.log(game) == ["deal"]


def test_a_banned_guest_can_read_why_and_delete(staff, visitor):
    visitor.start()
    act(staff, "accounts/user", "ban", visitor.get("me").json()["id"], reason="A flood.")
    assert "/accounts/inactive/" in visitor.client.get("/privacy").text
    assert "A flood." in visitor.client.get("/accounts/inactive/").text
    visitor.submit("/accounts/delete/")
    assert not User.objects.filter(is_guest=True).exists()


def test_every_other_route_takes_them_for_a_stranger(world, staff):  # noqa: F811
    act(staff, "accounts/user", "ban", account("ada").pk)
    world.callers["banned"] = Player().sign_in("ada")
    before, differing = belongings(), set()
    for method, path, _ in REQUESTS:
        answers = set()
        for role in ("stranger", "banned"):
            with undone():
                response = ask(world, role, method, path)
                assert belongings() == before, path
            is_turned_away = response.get("Location") == "/accounts/inactive/"
            answers.add("login" if is_turned_away else outcome(response))
        if len(answers) > 1:
            differing.add(path)
    assert differing == {"/accounts/export.json", "/accounts/export.csv", "/accounts/delete/"}

"""Signing in asks whether a guest's games are yours."""

from datetime import timedelta

import pytest

from accounts.forms import ResetForm
from tests.people import words_of
from tests.players import PASSWORD, Player

ASKS = '<fieldset id="guest-games" class="question">'


@pytest.fixture
def guest(visitor):
    visitor.game = visitor.play(visitor.start("1"), ["i*"])
    visitor.id = visitor.get("me").json()["id"]
    return visitor


def sign_in(player, answer, password=PASSWORD):
    return player.submit("/accounts/login/", login="ada", password=password, guest_games=answer)


def test_the_form_asks_only_once_the_guest_has_played(visitor):
    game = visitor.start("1")
    assert 'class="question" hidden disabled>' in visitor.client.get("/accounts/login/").text
    visitor.play(game, ["i*"])
    assert ASKS in visitor.client.get("/accounts/login/").text


def test_games_that_are_mine_join_the_account(ada, guest):
    sign_in(guest, "mine")
    assert ada.log(guest.game) == ["i*"]
    assert guest.get("me").json()["set_aside"] is None


def test_games_that_are_not_mine_come_back_at_sign_out(ada, guest):
    for _ in range(2):
        sign_in(guest, "not_mine")
        me = guest.get("me").json()
        assert (me["name"], me["merged"], me["set_aside"]) == ("ada", [], guest.id)
        assert guest.get(f"games/{guest.game['id']}").status_code == 404
        signed_in = guest.other_tab()
        guest.submit("/accounts/logout/")
        assert guest.log(guest.game) == ["i*"]
        assert (signed_in.name, guest.get("me").json()["set_aside"]) == (None, None)
    assert ada.get("me/stats").json()["played"] == 0


def test_they_also_come_back_if_the_password_is_changed_elsewhere(ada, guest):
    sign_in(guest, "not_mine")
    new = {"password1": "another-long-run", "password2": "another-long-run"}
    ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert [guest.get("me").json()["id"] for _ in range(2)] == [guest.id] * 2


def test_a_slow_request_cannot_undo_a_sign_out(ada, guest, monkeypatch):
    def hang_while_another_tab_signs_out(form, request):
        assert request.user.is_authenticated
        guest.submit("/accounts/logout/")
        raise TimeoutError

    sign_in(guest, "not_mine")
    monkeypatch.setattr(ResetForm, "save", hang_while_another_tab_signs_out)
    guest.other_tab().submit("/accounts/password/reset/", email="ada@example.org")
    assert guest.get("me").json()["id"] == guest.id


def test_a_double_click_loses_no_guest(ada, guest):
    second_click = guest.other_tab()
    for tab in (guest, second_click):
        sign_in(tab, "not_mine")
    assert second_click.get("me").json()["set_aside"] == guest.id


def test_the_guests_old_cookie_never_opens_the_account_and_soon_ends(ada, clock, guest):
    copied = guest.other_tab()
    sign_in(guest, "not_mine")
    assert copied.get("me").json()["id"] == guest.id
    clock.shift(timedelta(minutes=2))
    assert copied.get("me").json()["id"] is None


def test_a_mistyped_password_keeps_the_answer(ada, visitor):
    page = sign_in(visitor, "not_mine", "a slip").text
    assert ASKS in page
    assert 'value="not_mine" required checked' in page


def test_an_answer_that_is_neither_takes_nothing(ada, guest):
    assert "Choose one" in sign_in(guest, "perhaps").text
    assert guest.name is None


def test_the_forms_say_what_becomes_of_an_attempt_at_the_daily(daily, clock, visitor):
    def says(page):
        return words_of(visitor.client.get(f"/accounts/{page}/"))

    visitor.play(visitor.start_daily(), ["deal"])
    assert "game counts for the leaderboard" in says("login")
    assert "already closed" not in says("login") + says("signup")
    clock.shift(timedelta(days=1))
    assert "game counts for the leaderboard" not in says("login")
    assert "already closed" in says("login")
    assert "already closed" in says("signup")


def test_the_form_says_what_becomes_of_a_seat_in_a_race(db):
    racer = Player()
    racer.post("races")
    page = racer.client.get("/accounts/login/")
    assert ASKS in page.text
    assert "If your account is in the same race" in words_of(page)

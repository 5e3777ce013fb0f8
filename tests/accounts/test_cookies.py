"""Answers can arrive in any order, and each may set cookies."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from websockets import InvalidStatus

from accounts.models import User
from accounts.sessions import Credentials
from tests.games.ws.conftest import open_socket  # noqa: F401
from tests.people import following, words_of
from tests.players import PASSWORD, Player

SIGN_UP = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}


def token_in(page):
    return {"csrfmiddlewaretoken": re.search(r'csrfmiddlewaretoken" value="(\w+)', page.text)[1]}


@pytest.mark.parametrize("order", [1, -1])
def test_two_first_requests_never_spoil_a_form(db, order):
    form, me = Client().get("/accounts/signup/"), Client().get("/api/v1/me")
    browser = Client(enforce_csrf_checks=True)
    for answer in [form, me][::order]:
        browser.cookies.update(answer.cookies)
    assert browser.post("/accounts/signup/", SIGN_UP | token_in(form)).status_code == 302


def test_another_browsers_token_is_still_refused(visitor):
    theirs = token_in(Client().get("/accounts/signup/"))
    assert visitor.client.post("/accounts/signup/", SIGN_UP | theirs).status_code == 403


def test_one_players_open_form_does_not_act_for_the_next(ada, bob):
    adas_form = token_in(ada.client.get("/accounts/")) | {"bot": "on"}
    ada.submit("/accounts/logout/")
    assert ada.sign_in("bob").client.post("/accounts/bot/", adas_form).status_code == 403


def test_spare_secrets_do_not_pile_up_on_a_shared_device(ada):
    for _ in range(5):
        ada.submit("/accounts/logout/")
        ada.sign_in("ada")
    kept = [name for name, cookie in ada.client.cookies.items() if cookie.value]
    assert len([name for name in kept if name.startswith("csrf_")]) == 2


def test_a_late_answer_to_an_old_cookie_signs_nobody_out(ada):
    late = ada.other_tab()
    ada.submit("/accounts/logout/")
    ada.sign_in("ada").client.cookies.update(late.get("me").cookies)
    assert ada.name == "ada"
    assert ada.submit("/accounts/privacy/", private="on").url == "/accounts/"


def test_renewal_does_not_revive_the_key_that_a_sign_in_replaced(ada, clock, visitor):
    visitor.start()
    clock.shift(timedelta(days=2))
    late = visitor.other_tab()
    visitor.submit("/accounts/login/", login="ada", password=PASSWORD, guest_games="not_mine")
    assert "sessionid" not in late.get("me").cookies


@pytest.mark.parametrize("cookie", [r'"abcdefgh\000ijkl"', "abcdefgh\0", "é" * 32, "a" * 500])
def test_a_malformed_session_cookie_is_no_session(db, cookie):
    browser = Client(HTTP_COOKIE=f"sessionid={cookie}; visitor={cookie}; csrf_abcdef={cookie}")
    assert browser.get("/api/v1/me").json()["id"] is None
    assert browser.get("/accounts/").url.startswith("/accounts/login/")
    assert browser.get("/privacy").status_code == 200
    assert browser.post("/api/v1/games", {}, "application/json").status_code == 201


def test_a_socket_takes_a_nul_in_the_cookie_for_no_session(open_socket, ada):  # noqa: F811
    game, race = ada.start(), ada.post("races").json()
    ada.client.cookies["sessionid"].set("sessionid", *[r'"abcdefgh\000ijkl"'] * 2)
    with pytest.raises(InvalidStatus, match="404"):
        open_socket(ada, f"games/{game['id']}")
    open_socket(ada, f"races/{race['id']}")


def test_a_socket_that_meets_a_new_secret_key_first_signs_nobody_out(clock, ada, settings):
    settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = "a new key", [settings.SECRET_KEY]
    assert Credentials(ada.client.cookies["sessionid"].value).find_player().name == "ada"
    clock.shift(timedelta(minutes=5))
    assert ada.name == "ada"


def test_a_deleted_guests_id_is_never_used_again(visitor):
    visitor.start()
    old_cookies, first = visitor.other_tab(), visitor.get("me").json()["id"]
    visitor.submit("/accounts/delete/")
    old_cookies.start()
    assert old_cookies.get("me").json()["id"] not in (None, first)
    old_cookies.submit("/accounts/delete/")
    assert not User.objects.exists()


def test_two_tabs_that_start_at_once_make_one_guest(at_once):
    one = Player()
    at_once(one.other_tab().start, one.start)
    assert User.objects.count() == 1


def test_a_deletion_page_left_open_never_deletes_the_next_player(ada):
    form = {"player": ada.get("me").json()["id"], "password": PASSWORD}
    assert form["player"] in ada.client.get("/accounts/delete/").text
    ada.submit("/accounts/logout/")
    ada.start()
    assert "Nothing was deleted" in words_of(
        following(ada, ada.submit("/accounts/delete/", **form))
    )
    assert User.objects.count() == 2

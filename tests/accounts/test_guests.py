from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session

from accounts.models import User
from games.models import Game
from tests.players import Player, refusal, standings


def test_looking_makes_no_guest_and_starting_a_game_does(visitor):
    for page in ("/", "/daily", "/play/irmgard/1", "/api/v1/me/stats", "/api/v1/daily/today"):
        assert visitor.client.get(page).status_code == 200
    assert visitor.get("me").json() == {"id": None, "name": None, "guest": True, "merged": []}
    assert not User.objects.exists()
    assert not Session.objects.exists()
    visitor.start()
    visitor.start()
    assert visitor.get("me").json()["id"] == str(User.objects.get(is_guest=True).pk)


def test_signing_up_brings_a_guests_games_and_results(visitor):
    game = visitor.play(visitor.start("1"), ["i*"])
    guest_id = visitor.get("me").json()["id"]
    assert visitor.get("me/stats").json()["played"] == 1
    me = visitor.sign_up("ada").get("me").json()
    assert (me["name"], me["guest"], me["merged"]) == ("ada", False, [guest_id])
    assert standings(visitor.seed_board()) == [("ada", 1, 1)]
    assert visitor.play(game, ["deal"])["seq"] == 2
    assert visitor.post("games", {"owner": guest_id}).status_code == 201


def test_signing_in_merges_with_what_the_account_has(ada, visitor):
    ada.play(ada.start("1"), ["ce", "i*"])
    assert ada.get("me/stats").json()["played"] == 1
    visitor.play(visitor.start("1"), ["i*"])
    visitor.sign_in("ada")
    assert standings(ada.seed_board()) == [("ada", 1, 1)]
    assert ada.get("me/stats").json()["played"] == 2


def test_a_guests_old_cookies_do_not_open_the_account(visitor):
    game = visitor.start()
    copied = visitor.other_tab()
    visitor.sign_up("ada")
    assert copied.get(f"games/{game['id']}").status_code == 404
    copied.start()
    assert copied.get(f"games/{game['id']}").status_code == 404


@pytest.mark.parametrize("had_a_guest", [True, False])
def test_a_request_that_a_sign_in_overtook_keeps_its_cookie(ada, visitor, clock, had_a_guest):
    if had_a_guest:
        visitor.start()
    else:
        visitor.client.session.save()
    late = visitor.other_tab()
    late.client.defaults["HTTP_ORIGIN"] = "http://testserver"
    visitor.sign_in("ada")
    response = late.post("me")
    assert refusal(response) == (409, "other_player")
    assert "sessionid" not in response.cookies
    # A browser that never got the sign-in's response can soon play as a guest again.
    clock.shift(timedelta(seconds=61))
    assert late.post("me").json()["id"] is not None


def test_the_visitor_cookie_is_no_way_back_into_a_guest(visitor, clock):
    before = visitor.other_tab()
    game = visitor.start()
    clock.shift(timedelta(minutes=2))
    before.start()
    assert before.get(f"games/{game['id']}").status_code == 404


def test_two_tabs_make_one_guest_after_each_sign_out(visitor):
    for name in ("ada", "bob"):
        visitor.start()
        visitor.sign_up(name).submit("/accounts/logout/")
        tab = visitor.other_tab()
        assert visitor.post("me").json()["id"] == tab.post("me").json()["id"]


def test_a_move_that_races_the_merge_is_never_left_behind(ada, at_once):
    for number in range(1, 6):
        guest = Player()
        game, tab = guest.start("1"), guest.other_tab()
        sent, _ = at_once(lambda t=tab, g=game: t.send(g, ["i*"]), lambda g=guest: g.sign_in("ada"))
        assert ada.log(game) == (["i*"] if sent.status_code == 200 else [])
        assert Game.objects.filter(player__username="ada").count() == number
    assert not User.objects.filter(is_guest=True, results__isnull=False).exists()


def test_a_session_lasts_a_year_from_its_last_use(visitor, clock):
    game = visitor.start()
    for _ in range(2):
        clock.shift(timedelta(days=300))
        assert visitor.fetch(game) == game
    clock.shift(timedelta(days=366))
    assert visitor.get("me").json()["id"] is None


def test_a_guest_in_a_deleted_accounts_session_keeps_their_games(ada):
    User.objects.get(username="ada").delete()
    game = ada.play(ada.start("1"), ["i*"])
    assert ada.sign_up("eve").log(game) == ["i*"]


def test_a_guest_in_a_banned_accounts_session_keeps_their_games_when_the_ban_ends(ada):
    account = User.objects.filter(username="ada")
    account.update(is_active=False)
    game = ada.play(ada.start("1"), ["i*"])
    account.update(is_active=True)
    assert ada.log(game) == ["i*"]
    assert ada.sign_in("ada").log(game) == ["i*"]

import pytest
from limits import parse

from games.play import rates
from games.play.refusals import RateLimited
from tests.players import Player, refusal


def test_moves_are_limited_for_each_player(ada, bob, allow):
    allow("APPENDS", 2)
    game = ada.play(ada.play(ada.start(), ["deal"]), ["deal"])
    for moves in (["deal"], ["malformed"]):
        response = ada.send(game, moves)
        assert refusal(response) == (429, "rate_limited")
        assert 1 <= int(response["Retry-After"]) <= 3600
    assert ada.fetch(game) == game
    assert refusal(bob.send(game, ["deal"])) == (404, "not_found")
    assert bob.send(bob.start(), ["deal"]).status_code == 200


def test_new_games_and_hints_are_limited(ada, allow):
    allow("NEW_GAMES", 1)
    allow("HINTS", 1)
    hint = f"games/{ada.start()['id']}/hint"
    assert [ada.post("games").status_code, ada.post("daily/play").status_code] == [429, 429]
    assert [ada.get(hint).status_code, ada.get(hint).status_code] == [200, 429]


def test_new_guests_are_limited_by_the_real_address(db, allow):
    allow("NEW_GUESTS", 1)
    Player().start()
    second = Player()
    second.client.defaults["HTTP_X_FORWARDED_FOR"] = "127.0.0.9"
    assert refusal(second.post("games")) == (429, "rate_limited")


def test_the_admins_sign_in_is_limited(visitor, allow):
    allow("ADMIN_SIGN_INS", 1)
    tries = [visitor.submit("/admin/login/", username="a", password="b") for _ in range(2)]
    assert [response.status_code for response in tries] == [200, 429]
    assert 1 <= int(tries[1]["Retry-After"]) <= 3600


def test_the_setting_lifts_the_limits(ada, allow, settings):
    allow("NEW_GAMES", 1)
    settings.RATE_LIMITS_ON = False
    assert [ada.post("games").status_code for _ in range(3)] == [201] * 3


def test_limits_hold_while_redis_is_down(dead_redis_url):
    limiter, rate = rates.Limiter(dead_redis_url), rates.Rate("tries", parse("1/hour"))
    limiter.spend(rate, "ada")
    with pytest.raises(RateLimited):
        limiter.spend(rate, "ada")

import pytest

from games.models import Follow
from tests.people import words_of
from tests.players import Player, banking, standings


def test_both_leaderboards_narrow_to_you_and_those_you_follow(ada, bob, visitor, daily):
    for cards, player in enumerate((ada, bob, Player().sign_up("cat")), 1):
        player.play(player.start_daily(), banking(daily[1], cards))
    for player, moves in ((ada, ["ce", "i*"]), (bob, ["i*"])):
        player.play(player.start("1"), moves)

    def names(board):
        return [name for name, *_ in standings(board)]

    assert names(ada.seed_board(among="following")) == ["ada"]
    ada.submit("/players/bob/follow")
    assert names(ada.seed_board(among="following")) == ["bob", "ada"]
    narrowed = ada.daily_board(among="following")
    assert (names(narrowed), narrowed["count"], narrowed["me"]["rank"]) == (["bob", "ada"], 2, 2)
    assert ada.daily_board()["me"]["rank"] == 3
    assert names(bob.daily_board(among="following")) == ["bob"]
    assert names(visitor.daily_board(among="following")) == []
    ada.submit("/players/bob/unfollow")
    assert names(ada.daily_board(among="following")) == ["ada"]


@pytest.mark.parametrize(
    "typed",
    ["bob", " BOB ", "@bob", "ｂｏｂ", "https://example.org/players/Bob/?variant=gypsy#daily"],
)
def test_a_name_is_found_as_people_paste_it(ada, bob, typed):
    for _ in range(2):
        ada.submit("/accounts/following/", name=typed)
    assert str(Follow.objects.get()) == "ada follows bob"
    assert "bob Unfollow" in words_of(ada.client.get("/accounts/following/"))


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("nobody", "No player has"), ("http://[", "No player has"), ("ada", "That is you")],
)
def test_a_name_that_cannot_be_followed_says_why(ada, typed, cause):
    assert cause in ada.submit("/accounts/following/", name=typed).text
    assert not Follow.objects.exists()


def test_a_guest_is_sent_to_sign_in(ada, visitor):
    visitor.start()
    assert visitor.submit("/players/ada/follow").url.startswith("/accounts/login/")
    assert not Follow.objects.exists()


def test_follows_are_limited_in_number_and_rate(ada, bob, staff, allow, monkeypatch):
    monkeypatch.setattr("games.players.follows.MAX_FOLLOWED", 1)
    allow("FOLLOWS", 2)
    ada.submit("/players/bob/follow")
    assert "at most 1" in ada.client.get(ada.submit("/players/root/follow").url).text
    response = ada.submit("/players/bob/unfollow")
    assert (response.status_code, "Retry-After" in response) == (429, True)
    assert str(Follow.objects.get()) == "ada follows bob"

from datetime import timedelta

from tests.people import words_of
from tests.players import banking, standings


def test_a_bot_is_on_no_leaderboard_and_is_labelled(ada, bob, daily):
    ada.play(ada.start("1"), ["i*"])
    ada.submit("/accounts/bot/", bot="on")
    game = ada.play(ada.start("1"), ["i*"])
    ada.play(ada.start_daily(), banking(daily[1], 1))
    assert (bob.seed_board()["count"], bob.daily_board()["count"]) == (0, 0)
    assert ada.daily_board()["me"]["rank"] == 1
    assert "ada Bot" in words_of(bob.client.get("/players/ada"))
    assert bob.get(f"replays/{game['id']}").json()["is_bot"]
    assert ada.post("races").json()["racers"][0]["is_bot"]


def test_taking_the_mark_off_brings_back_only_what_a_person_played(ada, daily, clock):
    ada.play(ada.start("1"), ["ce", "i*"])
    begun = ada.start_daily()
    clock.shift(timedelta(minutes=1))
    ada.submit("/accounts/bot/", bot="on")
    ada.play(ada.start("1"), ["i*"])
    ada.play(begun, banking(daily[1], 1))
    ada.submit("/accounts/bot/", bot="off")
    assert standings(ada.seed_board()) == [("ada", 1, 2)]
    assert ada.daily_board()["count"] == 0

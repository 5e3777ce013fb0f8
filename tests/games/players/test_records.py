from datetime import timedelta

from games.players import records
from tests.people import account, act, win, words_of
from tests.players import Player


def beaten(name):
    return [
        (record.result.player.name, own.moves - record.result.moves)
        for own, record in records.beaten_records(account(name))
    ]


def holders():
    return [record.result.player.name for record in records.newest_records()]


def test_only_a_shorter_win_takes_a_record(ada, bob):
    win(ada, wasting=2)
    win(bob, wasting=2)
    assert (holders(), beaten("ada"), beaten("bob")) == (["ada"], [], [])
    moves = win(bob)["seq"]
    assert (holders(), beaten("ada"), beaten("bob")) == (["bob"], [("bob", 2)], [])
    assert [records.records_held(account(name))[0] for name in ("ada", "bob")] == [0, 1]
    assert f"bob won in {moves} moves to your {moves + 2}" in words_of(ada.client.get("/records"))
    assert "to your" not in words_of(bob.client.get("/records"))


def test_a_win_that_never_led_was_never_beaten(ada, bob):
    win(bob, wasting=2)
    win(ada, wasting=4)
    win(bob)
    assert beaten("ada") == []


def test_a_removal_hands_the_record_back(ada, bob, staff):
    win(ada, wasting=2)
    act(staff, "games/game", "remove_results", win(bob)["id"])
    assert (holders(), beaten("ada")) == (["ada"], [])


def test_guests_bots_and_unwon_games_hold_none(ada, bob, visitor):
    ada.submit("/accounts/bot/", bot="on")
    win(ada)
    win(visitor)
    bob.play(bob.start("1"), ["i*"])
    assert holders() == []
    visitor.sign_up("cat")
    assert holders() == ["cat"]


def test_a_daily_has_a_record_once_it_closes(ada, daily, clock):
    ada.play(ada.start_daily(), daily[1])
    assert (holders(), records.most_played()) == ([], [])
    clock.shift(timedelta(hours=13))
    assert holders() == ["ada"]
    assert daily[0] in Player().client.get("/records").text


def test_the_most_played_deals_count_players_and_name_the_leader(ada, bob, monkeypatch):
    def busiest():
        return [(players, leader.player.name) for _, players, leader in records.most_played()]

    for player, moves in ((ada, ["ce", "i*"]), (ada, ["ce", "i*"]), (bob, ["i*"])):
        player.play(player.start("1"), moves)
    win(ada)
    assert busiest() == [(2, "bob"), (1, "ada")]
    monkeypatch.setattr(records, "LATEST_RESULTS", 2)
    assert busiest() == [(1, "ada")]

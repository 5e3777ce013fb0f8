from datetime import timedelta

import pytest

from games.models import Game
from games.moderation.sanctions import set_banned, set_removed
from tests.people import account, words_of
from tests.players import Player, banking, standings

DAY = "2025-03-10"


@pytest.fixture
def close(clock):
    return lambda: clock.shift(timedelta(hours=13))


def test_a_first_move_after_the_close_attends_nothing(ada, daily, close):
    game = ada.start_daily()
    close()
    ada.play(ada.fetch(game), ["deal"])
    attendance = ada.get("me/attendance").json()
    assert (attendance["days"], attendance["current_streak"]) == ([], 0)


def test_a_late_win_is_shown_apart_from_the_result_at_the_close(ada, bob, daily, close):
    start = banking(daily[1], 2)
    game = ada.play(ada.start_daily(), start)
    assert game["contest"]["counting"]
    close()
    game = ada.play(ada.fetch(game), daily[1][len(start) :])
    assert game["contest"] == {
        "counts_until": "2025-03-11T01:00:00.000Z",
        "counting": False,
        "banked": 2,
        "moves": len(start),
        "excluded": None,
    }
    assert ada.get("me/attendance").json()["days"] == [{"day": DAY, "banked": 2, "won_late": True}]
    profile = bob.client.get("/players/ada")
    assert "10 March: played, and won after it closed" in profile.text
    assert f"2 of 104 cards on the foundations after {len(start)} moves · won later" in words_of(
        profile
    )


def test_a_leaderboard_and_a_day_say_when_they_are_final(ada, daily, clock):
    ada.play(ada.start_daily(), banking(daily[1], 1))
    clock.shift(timedelta(hours=12, minutes=59))
    assert "final" not in ada.daily_board(DAY)
    assert ada.get(f"daily/{DAY}").json()["open"]
    assert "Leading so far" in ada.client.get("/archive").text
    assert "1 of 1 so far" in words_of(ada.client.get("/players/ada"))
    clock.shift(timedelta(minutes=1))
    assert ada.daily_board(DAY)["final"]
    assert not ada.get(f"daily/{DAY}").json()["open"]
    assert "so far" not in ada.client.get("/archive").text + ada.client.get("/players/ada").text


@pytest.mark.parametrize(
    ("history", "is_listed"),
    [("ban lift close", True), ("close ban lift", True), ("ban close lift", False)],
)
def test_only_a_ban_that_stands_at_the_close_outlasts_its_lifting(
    ada, bob, daily, close, history, is_listed
):
    game = ada.play(ada.start_daily(), banking(daily[1], 1))
    for event in history.split():
        close() if event == "close" else set_banned(account("ada"), banned=event == "ban")
    assert bob.daily_board(DAY)["count"] == is_listed
    assert ada.fetch(game)["contest"]["excluded"] == (None if is_listed else "banned")


@pytest.mark.parametrize(
    ("history", "is_listed"),
    [("on off close", True), ("close on", True), ("close on off", True), ("on close off", False)],
)
def test_a_bot_mark_counts_as_it_was_at_the_close(ada, bob, daily, close, history, is_listed):
    ada.play(ada.start_daily(), banking(daily[1], 1))
    for event in history.split():
        close() if event == "close" else ada.submit("/accounts/bot/", bot=event)
    assert bob.daily_board(DAY)["count"] == is_listed


def test_undoing_a_removal_does_not_list_a_bots_game(ada, daily):
    ada.submit("/accounts/bot/", bot="on")
    ada.play(ada.start("1"), ["i*"])
    ada.play(ada.start_daily(), banking(daily[1], 1))
    ada.submit("/accounts/bot/", bot="off")
    for game in Game.objects.all():
        set_removed(game, removed=True)
        set_removed(game, removed=False)
    assert standings(ada.seed_board()) == standings(ada.daily_board()) == []


def test_taking_off_the_bot_mark_does_not_undo_a_removal(ada):
    ada.play(ada.start("1"), ["i*"])
    set_removed(Game.objects.get(), removed=True)
    ada.submit("/accounts/bot/", bot="on")
    ada.submit("/accounts/bot/", bot="off")
    assert standings(ada.seed_board()) == []


def test_a_removed_win_is_gone_everywhere_until_it_is_restored(ada, bob, daily, close):
    ada.play(ada.start_daily(), daily[1])
    close()

    def traces():
        profile = bob.client.get("/players/ada")
        return [
            ada.get("me/stats").json()["won"] == 1,
            ada.get("me/attendance").json()["days"][0]["banked"] == 104,
            "Won in" in words_of(profile),
            "10 March: won" in profile.text,
            "ada" in words_of(bob.client.get("/records")),
            "ada" in words_of(bob.client.get("/archive")),
        ]

    assert all(traces())
    set_removed(Game.objects.get(), removed=True)
    assert not any(traces())
    set_removed(Game.objects.get(), removed=False)
    assert all(traces())


def test_a_removal_that_a_sign_in_overtakes_still_takes_effect(ada, visitor):
    visitor.play(visitor.start("1"), ["i*"])
    as_the_moderator_saw_it = Game.objects.get()
    visitor.sign_in("ada")
    set_removed(as_the_moderator_saw_it, removed=True)
    assert standings(ada.seed_board()) == []


def test_a_guest_is_told_why_their_attempt_is_not_ranked(ada, visitor, daily, close):
    own = ada.start_daily()
    scout = Player()
    second = scout.play(scout.start_daily(), banking(daily[1], 1))
    late = visitor.play(visitor.start_daily(), banking(daily[1], 1))
    day = scout.sign_in("ada").get("daily/today").json()
    assert (day["attempt"]["id"], day["second_attempt"]["id"]) == (own["id"], second["id"])
    assert day["second_attempt"]["contest"]["excluded"] == "second_attempt"
    assert not day["second_attempt"]["contest"]["counting"]
    assert late["contest"]["excluded"] is None
    close()
    assert visitor.fetch(late)["contest"]["excluded"] == "late_sign_up"
    assert visitor.sign_up("cy").fetch(late)["contest"]["excluded"] == "late_sign_up"

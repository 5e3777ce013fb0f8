from datetime import timedelta

from icalendar import Calendar

from games.daily.schedule import today
from tests.players import Player, banking, refusal


def summary(player, day="today"):
    return player.get(f"daily/{day}/summary").json()


def test_a_lone_player_has_the_machines_to_compare_with(daily, ada):
    assert refusal(ada.get("daily/today/summary")) == (404, "not_found")
    ada.play(ada.start_daily(), banking(daily[1], 2))
    shown = summary(ada)
    assert (shown["players"], shown["beaten"], shown["streak"]) == (1, None, 1)
    assert [machine["strength"] for machine in shown["machines"]] == [1, 2]
    assert ada.daily_board()["count"] == 1
    assert daily[0] not in str(shown)


def test_place_share_and_spread_count_the_caller_even_as_a_guest(daily, ada, bob, visitor):
    for player, cards in ((ada, 104), (bob, 2), (visitor, 13)):
        player.play(player.start_daily(), banking(daily[1], cards))
    assert (summary(visitor)["players"], summary(visitor)["beaten"]) == (3, 0.5)
    assert summary(visitor)["spread"] == [1, 1, 0, 0, 0, 0, 0, 0, 1]
    assert [summary(player)["beaten"] for player in (ada, bob)] == [1, 0]
    assert [summary(player)["leader"] for player in (ada, bob)] == [None, "ada"]


def test_the_winners_game_is_shown_only_after_the_close(daily, ada, bob, clock):
    day, line = today(), daily[1]
    ada.play(ada.start_daily(), line)
    bob.play(bob.start_daily(), line[:5])
    assert refusal(bob.get(f"daily/{day}/comparison")) == (409, "sealed")
    clock.shift(timedelta(days=1))
    compared = bob.get(f"daily/{day}/comparison").json()
    assert (compared["rival"]["moves"], compared["shared_moves"]) == (line, 5)


def test_a_daily_played_late_is_marked_so_and_makes_no_streak(daily, ada, clock):
    day, (seed, line) = str(today()), daily
    ada.play(ada.start(seed), banking(line, 2))
    assert ada.get("me/attendance").json()["late_days"] == [], "That would confirm a guessed seed."
    clock.shift(timedelta(days=1))
    attendance = ada.get("me/attendance").json()
    assert attendance["late_days"] == [{"day": day, "banked": 2}]
    assert (attendance["days"], attendance["current_streak"]) == ([], 0)


def test_the_calendar_feed_repeats_daily_in_its_language(db):
    response = Player().client.get("/de/daily.ics")
    [event] = Calendar.from_ical(response.content).events
    assert response["Content-Type"].startswith("text/calendar")
    assert (event["rrule"]["freq"], event["url"]) == (["DAILY"], "http://testserver/de/daily")

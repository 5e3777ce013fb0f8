from datetime import UTC, datetime
from uuid import UUID

from games.daily.months import scores_of
from tests.people import account, act, words_of
from tests.players import refusal
from tests.standings import catch_up, play_a_daily


def table(player, month="current"):
    rows = player.get(f"months/{month}").json()["results"]
    return [(row["rank"], row["player"], row["points"], row["days"]) for row in rows]


def test_only_the_best_twenty_days_count_and_equal_points_share_a_rank():
    one, two, three = (UUID(int=number) for number in range(3))
    places = [(one, 1, 4)] * 20 + [(one, 4, 4)] * 5 + [(two, 1, 9)] * 20 + [(three, 500, 500)]
    assert scores_of(places) == [(one, 1, 2000, 25), (two, 1, 2000, 20), (three, 3, 1, 1)]


def test_the_table_follows_closed_dailies_and_a_ban(clock, ada, bob, staff):
    for cards in ({ada: 2, bob: 1}, {ada: 2, bob: 1}, {bob: 1}):
        play_a_daily(clock, cards)
    catch_up()
    assert sorted(table(bob)) == [(1, "ada", 200, 2), (1, "bob", 200, 3)]
    act(staff, "accounts/user", "ban", account("ada").pk)
    assert [name for _, name, *_ in table(bob)] == ["bob"]
    catch_up()
    assert table(bob) == [(1, "bob", 300, 3)]


def test_a_medal_comes_only_when_the_months_last_daily_has_been_counted(clock, ada, bob):
    clock.move_to(datetime(2025, 3, 30, 12, tzinfo=UTC))
    play_a_daily(clock, {ada: 2, bob: 1})
    play_a_daily(clock, {ada: 2})
    clock.move_to(datetime(2025, 4, 1, 0, 30, tzinfo=UTC))
    catch_up()
    assert "Place 2 in March 2025" not in words_of(ada.client.get("/players/bob"))
    clock.shift(3600)
    catch_up()
    assert "Place 2 in March 2025" in words_of(ada.client.get("/players/bob"))
    assert table(ada) == []
    assert "This month is over" in words_of(ada.client.get("/months/2025-03"))


def test_a_month_that_cannot_be_shown_says_why(clock, ada):
    for month in ("2025-04", "2025-13", "march"):
        assert refusal(ada.get(f"months/{month}")) == (404, "not_found")
    assert table(ada, "0001-01") == []

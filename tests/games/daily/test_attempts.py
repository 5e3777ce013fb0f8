from datetime import UTC, datetime, timedelta

from accounts.models import User
from games.daily.schedule import ensure_daily, today
from games.models import Daily, Deal, Game
from tests.players import Player, banking, refusal, standings

DAY = "2025-03-10"
MIDNIGHT = datetime(2025, 3, 11, tzinfo=UTC)
CLOSE = datetime(2025, 3, 11, 1, tzinfo=UTC)
MOMENT = timedelta(milliseconds=1)


def test_everyone_gets_one_attempt_at_the_same_sealed_deal(ada, visitor, clock):
    first, again = ada.post("daily/play"), ada.post("daily/play")
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json()
    assert (first.json()["seed"], first.json()["sealed_until"]) == (
        None,
        "2025-03-11T01:00:00.000Z",
    )
    assert visitor.start_daily()["board"] == first.json()["board"]
    assert len(Deal.objects.get().seed) == 20


def test_two_first_requests_make_one_daily_and_one_attempt(ada, at_once):
    tabs = [ada.other_tab() for _ in range(4)]
    responses = at_once(*(lambda tab=tab: tab.post("daily/play") for tab in tabs))
    assert sorted(response.status_code for response in responses) == [200, 200, 200, 201]
    assert (Daily.objects.count(), Deal.objects.count(), Game.objects.count()) == (1, 1, 1)


def test_two_first_requests_from_a_stranger_make_one_guest_too(visitor, at_once):
    tabs = [visitor.other_tab() for _ in range(4)]
    games = at_once(*(tab.start_daily for tab in tabs))
    assert (User.objects.count(), Daily.objects.count(), Game.objects.count()) == (1, 1, 1)
    assert [tab.fetch(games[0]) for tab in tabs] == games


def test_the_clock_is_the_servers_and_breaks_ties(ada, bob, daily, clock):
    moves = banking(daily[1], 1)
    slow = ada.start_daily()
    clock.shift(100)
    quick = bob.start_daily()
    clock.shift(12.5)
    ada.play(slow, moves, elapsed=1)
    bob.play(quick, moves, elapsed=9999)
    rows = ada.daily_board()["results"]
    assert [(row["player"], row["seconds"]) for row in rows] == [("bob", 12.5), ("ada", 112.5)]


def test_an_attempt_across_midnight_counts_for_its_own_day(ada, daily, clock):
    clock.move_to(MIDNIGHT - timedelta(minutes=5))
    game = ada.start_daily()
    clock.move_to(MIDNIGHT)
    assert ada.get("daily/today").json()["previous_attempt"]["id"] == game["id"]
    game = ada.play(game, daily[1])
    assert game["seed"] is None
    assert ada.daily_board(DAY)["me"]["seconds"] == 300
    assert ada.daily_board("today")["count"] == 0
    assert ada.start_daily()["id"] != game["id"]


def test_the_close_freezes_the_leaderboard_and_opens_the_game(ada, daily, clock):
    seed, line = daily
    early = banking(line, 3)
    game = ada.start_daily()
    clock.move_to(CLOSE - MOMENT)
    game = ada.play(game, early)
    assert game["seed"] is ada.get(f"daily/{DAY}").json()["seed"] is None

    clock.move_to(CLOSE)
    game = ada.fetch(game)
    assert game["seed"] == ada.get(f"daily/{DAY}").json()["seed"] == seed
    assert ada.play(game, line[len(early) :])["status"] == "won"
    assert standings(ada.daily_board(DAY)) == [("ada", 3, len(early))]
    assert standings(ada.seed_board(seed)) == [("ada", 104, len(line))]


def test_a_fresh_game_on_a_published_seed_stays_off_the_dailys_leaderboard(ada, daily, clock):
    clock.move_to(CLOSE)
    ada.play(ada.start(daily[0]), daily[1])
    assert ada.daily_board(DAY)["count"] == 0


def test_only_those_with_an_account_by_the_close_are_listed(daily, clock):
    prompt, late = Player(), Player()
    for guest in (prompt, late):
        guest.play(guest.start_daily(), banking(daily[1], 1))
    clock.move_to(CLOSE - MOMENT)
    prompt.sign_up("prompt")
    clock.move_to(CLOSE)
    late.sign_up("late")
    assert [row["player"] for row in late.daily_board(DAY)["results"]] == ["prompt"]
    assert late.seed_board(daily[0])["count"] == 2


def test_an_accounts_own_attempt_stands_against_a_guests(ada, visitor, daily):
    own = ada.start_daily()
    scouted = visitor.play(visitor.start_daily(), banking(daily[1], 2))
    visitor.sign_in("ada").play(scouted, daily[1][scouted["seq"] :])
    assert visitor.start_daily()["id"] == own["id"]
    assert visitor.daily_board() == {"count": 0, "results": [], "me": None, "par": None}


def test_a_guests_attempt_becomes_the_accounts_if_it_has_none(ada, visitor, daily):
    game = visitor.play(visitor.start_daily(), banking(daily[1], 2))
    visitor.sign_in("ada")
    assert ada.start_daily()["id"] == game["id"]
    assert standings(ada.daily_board()) == [("ada", 2, game["seq"])]


def test_a_future_day_is_not_found_even_when_its_daily_is_ready(visitor, clock):
    ensure_daily(today() + timedelta(days=1))
    for day in ("2025-03-11", "2025-02-30", "yesterday"):
        assert refusal(visitor.get(f"daily/{day}/leaderboard")) == (404, "not_found")
        assert refusal(visitor.get(f"daily/{day}")) == (404, "not_found")
    assert visitor.get("daily").json()["count"] == 0
    assert visitor.daily_board("0001-01-01")["count"] == 0
    assert visitor.get("daily/0001-01-01").status_code == 200


def test_the_archive_lists_past_days_and_publishes_seeds_at_the_close(ada, bob, daily, clock):
    ada.play(ada.start_daily(), banking(daily[1], 1))
    best = bob.play(bob.start_daily(), banking(daily[1], 2))
    day = {"day": DAY, "players": 2, "leader": "bob", "banked": 2, "moves": best["seq"]}
    day["void"] = False
    clock.move_to(MIDNIGHT)
    assert ada.get("daily").json()["results"] == [day | {"seed": None}]
    clock.move_to(CLOSE)
    assert ada.get("daily").json()["results"] == [day | {"seed": daily[0]}]
    assert f"/play/irmgard/{daily[0]}" in ada.client.get("/archive").text


def test_attendance_is_a_streak_that_today_does_not_break(ada, clock):
    def streaks():
        attendance = ada.get("me/attendance").json()
        return attendance["current_streak"], attendance["best_streak"]

    for moves in (["deal"], ["deal"], ["deal"], [], ["deal"]):
        ada.play(ada.start_daily(), moves)
        clock.shift(timedelta(days=1))
    assert streaks() == (1, 3)
    clock.shift(timedelta(days=1))
    assert streaks() == (0, 3)

"""Compares each route and page with the model. Every check takes the simulation."""

import io
import re
from dataclasses import replace

from django.core.management import call_command

from tests.people import words_of
from tests.simulation import standings
from tests.simulation.records import WIN, Race, Status
from tests.simulation.site import LEVEL

ROWS_IN_STOCK = 9


def assert_shows(shown, expected):
    """Fields that the model leaves out may hold anything."""
    assert _cut_to(shown, expected) == expected


def _cut_to(shown, expected):
    if isinstance(shown, dict) and isinstance(expected, dict):
        return {key: _cut_to(shown[key], value) for key, value in expected.items()}
    if isinstance(shown, list) and isinstance(expected, list) and len(shown) == len(expected):
        return list(map(_cut_to, shown, expected))
    return shown


def _rows(ranked):
    return [
        {
            "rank": rank,
            "player": game.person.name,
            "banked": result.banked,
            "moves": result.moves,
            "undos": result.undos,
        }
        for rank, (game, result) in enumerate(ranked, 1)
    ]


def _check_leaderboard(site, route, leaderboard):
    for query, undo_free in (("", False), ("?undo=none", True)):
        rows, browser = _rows(leaderboard(undo_free=undo_free)), site.viewer
        expected = {"count": len(rows), "results": rows}
        # Guests and bots are also shown the place that they would have.
        if browser.person and browser.person.status == Status(guest=False):
            expected["me"] = next((r for r in rows if r["player"] == browser.person.name), None)
        assert_shows(site.read(f"{route}/leaderboard{query}", browser), expected)


def seed_leaderboards(site):
    for seed in sorted({game.seed for game in site.model.games}):
        _check_leaderboard(
            site,
            f"deals/irmgard/{seed}",
            lambda seed=seed, **query: site.model.seed_leaderboard(seed, **query),
        )


def daily_leaderboards(site):
    model = site.model
    for daily in model.dailies:
        _check_leaderboard(
            site,
            f"daily/{daily.day}",
            lambda daily=daily, **query: model.daily_leaderboard(daily, **query),
        )
    archived = [
        {"players": len(rows), "leader": rows[0]["player"] if rows else None}
        for rows in (_rows(model.daily_leaderboard(daily)) for daily in model.dailies[-2::-1])
    ]
    assert_shows(site.read("daily")["results"], archived)


def attendance(site):
    model = site.model
    for browser in site.playing:
        days = []
        for daily in model.attended(browser.person):
            attempt = model.attempt(browser.person, daily)
            days.append(
                {
                    "day": str(daily.day),
                    "banked": 0 if attempt.removed else attempt.counted_banked,
                    "won_late": attempt.is_true_win and attempt.counted_banked < WIN,
                }
            )
        expected = {"days": days, "current_streak": model.daily_streak(browser.person)}
        assert_shows(site.read("me/attendance", browser), expected)


def statistics(site):
    for browser in site.playing:
        assert_shows(site.read("me/stats", browser), site.model.statistics(browser.person))


def learning(site):
    for browser in site.playing:
        person, tries = browser.person, browser.person.first_tries
        assert_shows(
            site.read("me/puzzles", browser),
            {"tried": len(tries), "solved": sum(tries.values()), "best_rush": person.best_rush},
        )
        mistakes = site.read("me/mistakes", browser)["results"]
        assert {mistake["seed"] for mistake in mistakes} == site.model.open_mistakes(person)
        stars = site.read("journey", browser)["levels"][0]["stars"]
        assert stars == site.model.stars(person, LEVEL)


def _excluded(game, now):
    at_close = game.starter.status_at(min(now, game.contest.closes_at))
    is_daily = not isinstance(game.contest, Race)
    reasons = {
        "removed": game.removed,
        "banned": at_close.banned,
        "bot": is_daily and (at_close.bot or any(entry.by_bot for entry in game.counted_log)),
        "late_sign_up": is_daily and at_close.guest and not game.is_sealed(now),
        "second_attempt": game.is_second_attempt,
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def own_games(site):
    now = site.model.now
    for browser in site.playing:
        played = [game for game in site.model.games_of(browser.person) if game.log]
        expected = [
            {
                "id": game.id,
                "seed": None if game.is_sealed(now) else game.seed,
                "seq": len(game.log),
                "assisted_from": game.assisted_from,
                "fork_of": game.fork_of and game.fork_of.id,
                "removed": game.removed,
                "contest": game.contest
                and {
                    "counting": game.is_counting(now),
                    "banked": game.counted_banked,
                    "moves": len(game.counted_log),
                    "excluded": _excluded(game, now),
                },
            }
            for game in sorted(played, key=lambda game: game.id)
        ]
        shown = site.read("me/games", browser)["results"]
        assert_shows(sorted(shown, key=lambda game: game["id"]), expected)


def coach_reports(site):
    for browser in site.playing:
        judged = set()
        for game in site.model.games_of(browser.person):
            response, log = site.page(f"/api/v1/games/{game.id}/report", browser), game.reported_log
            if log is None:
                assert response.status_code == (409 if game.is_sealed(site.model.now) else 404)
                continue
            standing = replace(game, log=game.log[: len(log)]).standing_moves
            rows = [{"move": move} for move in standing if game.report_is_written]
            status = "done" if game.report_is_written else "waiting"
            expected = {"status": status, "seq": len(log), "undos": log.count("undo")}
            assert_shows(response.json(), expected | {"moves": rows})
            if response.json()["accuracy"] is not None:
                judged.add(game.id)
        assert {game["id"] for game in site.read("me/accuracy", browser)["games"]} == judged


def _rows_left(game):
    counted = replace(game, log=game.counted_log)
    return ROWS_IN_STOCK - counted.standing_moves.count("deal")


def races(site):
    now = site.model.now
    for race in site.model.races:
        ranked, seats, winner = race.ranked_seats(now), race.shown_seats(now), race.winner(now)
        winner_deleted = race.winner_deleted(now)
        racers = [
            {
                "seat": seat.number,
                "name": seat.person.name or f"Guest {seat.guest_number}",
                "is_host": seat is seats[0],
                "gave_up": seat.gave_up_at is not None,
                "rank": ranked.index(seat) + 1 + winner_deleted if seat in ranked else None,
                "banked": seat.game.counted_banked if seat in ranked else 0,
                "moves": len(seat.game.counted_log) if seat.game else 0,
                "rows_left": seat.game and _rows_left(seat.game),
            }
            for seat in [*ranked, *(seat for seat in seats if seat not in ranked)]
        ]
        expected = {
            "status": race.status(now),
            "winner": winner and winner.number,
            "decided": bool(winner) or winner_deleted or race.status(now) == "over",
            "rematch": race.rematch and race.rematch.id,
            "rematch_status": race.rematch and race.rematch.status(now),
            "racers": racers,
        }
        shown = site.read(f"races/{race.id}")
        if race.kind == "now":
            # Ghosts take places too, so only the order of the people is the model's to say.
            _check_ghosts(site, race, [racer for racer in shown["racers"] if racer["ghost"]])
            shown["racers"] = [racer for racer in shown["racers"] if not racer["ghost"]]
            del expected["winner"], expected["decided"]
            for racer in racers:
                del racer["rank"]
        assert_shows(shown, expected)


def _check_ghosts(site, race, ghosts):
    """Each is a labelled machine, or replays a public run of that deal from an earlier race."""
    earlier = [g for g in site.model.games if g.seed == race.seed and g.contest is not race]
    public = [game for game in earlier if not (game.removed or game.person.status.banned)]
    assert len(ghosts) <= 3
    for ghost in ghosts:
        if ghost["ghost"] == "machine":
            assert ghost["is_bot"]
        else:
            name = None if ghost["guest_number"] else ghost["name"]
            own = [game.counted_banked for game in public if game.person.name == name]
            assert ghost["banked"] <= max(own)


def own_races(site):
    for browser in site.playing:
        awaiting = {
            race.id
            for race in site.model.races
            if race.awaits(browser.person, site.model.now)
            and (race.kind != "challenge" or race.seat_of(browser.person).game)
        }
        assert {race["id"] for race in site.read("me/races", browser)["results"]} == awaiting


def _records(model):
    """The game that holds each record, the newest first."""
    leaderboards = map(model.seed_leaderboard, {game.seed for game in model.games})
    wins = [rows[0] for rows in leaderboards if rows and rows[0][1].banked == WIN]
    return [game for game, _ in sorted(wins, key=lambda pair: -pair[1].arrival)]


def _replays_on(page):
    return re.findall(r'href="/replays/([\w-]+)"', page.text)


def records(site):
    assert _replays_on(site.page("/records")) == [game.id for game in _records(site.model)][:10]


def profiles(site):
    model = site.model
    for person in model.accounts:
        page = site.page(f"/players/{person.name}")
        assert page.status_code == (404 if person.status.banned else 200)
        if person.status.banned:
            continue
        words, figures = words_of(page), model.statistics(person)
        if figures["played"]:
            assert "Played {played} Won {won} ".format(**figures) in words
        assert f"Days in a row {model.daily_streak(person)} " in words
        places = []
        for daily in reversed(model.dailies):
            people = [game.person for game, _ in model.daily_leaderboard(daily)]
            if person in people:
                places.append((str(people.index(person) + 1), str(len(people))))
        assert re.findall(r"<b>(\d+)</b> <small>of (\d+)", page.text) == places
        held = [game for game in _records(model) if game.person is person]
        games = [game for game in model.games_of(person) if game.log and not game.removed]
        if len(games) <= 10:
            public = [game for game in games if game.result() and not game.is_sealed(model.now)]
            assert set(_replays_on(page)) == {game.id for game in held + public}


def replays(site):
    for game in site.model.games:
        result, response = game.result(), site.page(f"/api/v1/replays/{game.id}")
        if not result or game.removed or game.person.status.banned:
            assert response.status_code == 404
        elif game.is_sealed(site.model.now):
            assert response.status_code == 409
        else:
            assert response.json()["moves"] == [entry.move for entry in game.log[: result.moves]]


def closed_contests(site):
    """Whatever the model says, only a ruling or a deletion may change one."""
    now = site.model.now
    shown = {
        daily: site.read(f"daily/{daily.day}/leaderboard")["results"]
        for daily in site.model.dailies
        if now >= daily.closes_at
    }
    for race in site.model.races:
        if race.status(now) == "over":
            room = site.read(f"races/{race.id}")
            # A guest who signs up keeps the seat, under the new name.
            unnamed = dict.fromkeys(["name", "guest_number", "is_bot"])
            shown[race] = room["winner"], [racer | unnamed for racer in room["racers"]]
    if not site.has_just_ruled:
        assert {contest: shown[contest] for contest in site.closed} == site.closed
    site.closed = shown


def logs_verify(site):
    call_command("verify", stdout=io.StringIO(), stderr=io.StringIO())


CHECKS = [
    seed_leaderboards,
    daily_leaderboards,
    attendance,
    statistics,
    learning,
    own_games,
    coach_reports,
    races,
    own_races,
    records,
    profiles,
    replays,
    standings.circles,
    standings.ratings,
    standings.month,
    closed_contests,
    logs_verify,
]

"""The checks of the tables that follow from many contests."""

from collections import Counter
from datetime import timedelta
from uuid import UUID

from games.ratings.skill import skills_after
from tests.simulation.records import Daily, Status

SETTLING = timedelta(seconds=30)


def _people_on(model, daily, among=None):
    people = [game.person for game, _ in model.daily_leaderboard(daily)]
    return [person for person in people if among is None or person in among]


def _month_points(model, until, among=None):
    points = Counter()
    for daily in model.dailies:
        people = _people_on(model, daily, among) if daily.closes_at <= until else []
        for ahead, person in enumerate(people):
            points[person.name] += round(100 * (len(people) - ahead) / len(people))
    return points


def _points_shown(rows):
    assert [row["points"] for row in rows] == sorted((row["points"] for row in rows), reverse=True)
    return {row["player"]: row["points"] for row in rows}


def circles(site):
    model = site.model
    for browser in site.playing:
        for circle in model.circles:
            response = site.page(f"/api/v1/circles/{circle.id}", browser)
            if browser.person not in circle.members:
                assert response.status_code == 404
                continue
            tables, members = response.json(), circle.shown_members
            today = _people_on(model, model.dailies[-1], members)
            assert set(tables["members"]) == {member.name for member in members}
            assert [row["player"] for row in tables["daily"]] == [person.name for person in today]
            assert _points_shown(tables["month"]) == _month_points(model, model.now, members)
            may_delete = "action=delete" in site.page(f"/circles/{circle.id}", browser).text
            assert may_delete == (circle.owner is browser.person)
        own = {circle.id for circle in model.circles if browser.person in circle.members}
        assert {circle["id"] for circle in site.read("circles", browser)["results"]} == own


def _ranks_in_race(race, now):
    def is_rated(seat):
        game = seat.game
        return (
            game
            and game.starter.status_at(race.closes_at) == Status(guest=False)
            and not (game.removed or seat.is_second)
            and not any(entry.by_bot for entry in game.counted_log)
        )

    ranked = [seat for seat in race.ranked_seats(now) if is_rated(seat)]
    return {
        seat.person: ranked.index(seat) + 1 if seat in ranked else len(ranked) + 1
        for seat in filter(is_rated, race.shown_seats(now))
    }


def _rated_contests(model):
    """In the order of their closes, each with its name and its players' ranks."""
    races = [race for race in model.races if race.closes_at and race.kind != "challenge"]
    found = []
    for contest in model.dailies + races:
        if isinstance(contest, Daily):
            ranks = {person: n for n, person in enumerate(_people_on(model, contest), 1)}
            found.append((contest.closes_at, f"daily.{contest.day}", ranks))
        else:
            ranks = _ranks_in_race(contest, model.now)
            found.append((contest.closes_at, f"race.{contest.id}", ranks))
    return [each[1:] for each in sorted(found) if each[0] <= model.now - SETTLING]


def ratings(site):
    """They are the worker's to update, so they are compared only when it has just run."""
    if site.rated_at != site.model.now:
        return
    skills = {}
    for topic, ranks in _rated_contests(site.model):
        skills |= skills_after(topic, {UUID(p.id): rank for p, rank in ranks.items()}, skills)
    for browser in site.playing:
        skill, shown = skills.get(UUID(browser.person.id)), site.read("me/rating", browser)
        expected = (skill.rating, skill.contests) if skill and skill.contests else (None, 0)
        assert (shown["rating"], shown["contests"]) == expected


def month(site):
    if site.rated_at == site.model.now:
        shown = _points_shown(site.read("months/current")["results"])
        assert shown == _month_points(site.model, site.model.now - SETTLING)

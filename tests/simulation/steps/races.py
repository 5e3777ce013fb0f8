from datetime import timedelta

from games import models
from tests.simulation.records import RACE_LENGTH, Game, Race
from tests.simulation.steps.common import DoesNotApply, anybody, pick, post
from tests.simulation.steps.playing import play_further

RACE_MINUTES = 5
COUNTDOWN = timedelta(seconds=5)


def _add_race(site, race_id, series):
    race = Race(race_id, series)
    series.append(race)
    site.model.races.append(race)
    return race


def _racer(site, number, *statuses):
    pairs = (
        (browser, race)
        for race in site.model.races
        for browser in site.playing
        if race.status(site.model.now) in statuses and race.seat_of(browser.person)
    )
    return pick(pairs, number)


def open_room(site, who, *_):
    browser = anybody(site, who)
    room, request = post(site, browser, "races", {"id": site.new_id(), "minutes": RACE_MINUTES})
    site.model.seat(_add_race(site, room["id"], []), site.note_new_player(browser))
    return request


def join(site, who, which, _):
    browser, race = anybody(site, who), pick(site.model.races, which)
    status = race.status(site.model.now)
    is_open = status == "waiting" or (race.kind, status) == ("challenge", "racing")
    may_join = (is_open and len(race.seats) < 8) or race.seat_of(browser.person)
    _, request = post(site, browser, f"races/{race.id}/join", None, [200 if may_join else 409])
    person = site.note_new_player(browser)
    if may_join:
        site.model.seat(race, person)
    return request


def start_race(site, _, which, __):
    model = site.model
    ready = [race for race in model.races if race.starts_at is None and len(race.seats) > 1]
    race = pick(ready if site.spare_seeds else [], which)
    host = pick((b for b in site.playing if b.person is race.seats[0].person), 0)
    _, request = post(site, host, f"races/{race.id}/start")
    race.seed, race.starts_at = site.spare_seeds.pop(0), model.now + COUNTDOWN
    race.closes_at = race.starts_at + RACE_LENGTH
    return request


def gather_a_race(site, who, how_many, is_quick):
    """Several steps in one, since they would seldom be drawn in this order."""
    if not site.spare_seeds:
        raise DoesNotApply
    open_room(site, who)
    for other in range(1, 2 + how_many % 3):
        join(site, who + other, 0, 0)
    if len(site.model.races[-1].seats) > 1:
        start_race(site, 0, 0, 0)
    if is_quick:
        site.move_clock_to(site.model.now + COUNTDOWN * 2)


def race_on(site, who, _, how_far):
    browser, race = _racer(site, who, "racing")
    seat = race.seat_of(browser.person)
    statuses = [200] if seat.game else [409] if seat.gave_up_at else [201]
    answer, request = post(site, browser, f"races/{race.id}/play", None, statuses)
    if statuses == [201]:
        start = site.model.now if race.kind == "challenge" else race.starts_at
        seat.game = Game(answer["id"], browser.person, race.seed, start, race, seat)
        site.model.games.append(seat.game)
        # So that no two runs of a challenge take exactly the same time.
        site.move_clock_to(site.model.now + timedelta(milliseconds=next(site.numbers)))
    if seat.game and not seat.game.is_won:
        return play_further(site, browser, seat.game, how_far)
    return request


def leave(site, who, *_):
    browser, race = _racer(site, who, "waiting", "starting", "racing")
    seat = race.seat_of(browser.person)
    _, request = post(site, browser, f"races/{race.id}/leave")
    if race.starts_at is None:
        race.seats.remove(seat)
    elif not seat.has_run(site.model.now):
        seat.gave_up_at = site.model.now
    return request


def rematch(site, who, *_):
    browser, race = _racer(site, who, "racing", "over")
    room, request = post(site, browser, f"races/{race.id}/rematch")
    while race.rematch:
        race = race.rematch
        if race.starts_at is None or race.awaits(browser.person, site.model.now):
            break
    else:
        race.rematch = _add_race(site, room["id"], race.series)
        race = race.rematch
    assert room["id"] == race.id
    site.model.seat(race, browser.person)
    return request


def race_now(site, who, _, is_quick):
    model, browser = site.model, anybody(site, who)
    if not site.spare_seeds:
        raise DoesNotApply
    room, request = post(site, browser, "races/now", {"sprint": True})
    person, seed = site.note_new_player(browser), models.Race.objects.get(pk=room["id"]).deal.seed
    race = next((race for race in model.races if race.id == room["id"]), None)
    if not (race and race.awaits(person, model.now)):
        assert not any(other.seat_of(person) for other in model.races if other.seed == seed)
    if race and race.seed != seed:
        assert seed == site.spare_seeds.pop(0)
        race.seed, race.raced_again_until = seed, model.now + timedelta(days=2)
    if race is None:
        earlier = next((other for other in model.races if other.seed == seed), None)
        assert earlier.kind == "now" if earlier else seed == site.spare_seeds.pop(0)
        race = _add_race(site, room["id"], [])
        race.kind, race.seed, race.starts_at = "now", seed, model.now + timedelta(seconds=8)
        race.closes_at = race.starts_at + RACE_LENGTH
        race.raced_again_until = earlier.sealed_until if earlier else model.now + timedelta(days=2)
    model.seat(race, person)
    if len(race.seats) > 1:
        assert min((r for r in model.races if r.seed == seed), key=lambda r: r.starts_at) is race
    if is_quick % 2:
        site.move_clock_to(model.now + COUNTDOWN * 2)
    return request


def open_challenge(site, who, how_many, _):
    browser, now = anybody(site, who), site.model.now
    if not site.spare_seeds:
        raise DoesNotApply
    body = {"id": site.new_id(), "minutes": RACE_MINUTES, "days": 1}
    room, request = post(site, browser, "challenges", body)
    race = _add_race(site, room["id"], [])
    race.kind, race.seed = "challenge", site.spare_seeds.pop(0)
    race.starts_at, race.closes_at = now, now + timedelta(days=1)
    site.model.seat(race, site.note_new_player(browser))
    for other in range(1, 1 + how_many % 3):
        join(site, who + other, 0, 0)
    return request


def end_challenge(site, _, which, __):
    now = site.model.now
    running = (r for r in site.model.races if (r.kind, r.status(now)) == ("challenge", "racing"))
    race = pick(running, which)
    seats = race.shown_seats(now)
    host = pick((b for b in site.playing if seats and b.person is seats[0].person), 0)
    is_in_use = any(seat.game and not seat.has_run(now) for seat in seats)
    _, request = post(site, host, f"races/{race.id}/end", None, [409 if is_in_use else 200])
    if not is_in_use:
        race.closes_at = now
    return request

"""All that can happen to the site. Each step does it for real, and notes it in the model.

A step gives back its last request if it is worth repeating, and leaves at once if it does not
apply. Its numbers choose among whatever exists at the time.
"""

from datetime import UTC, datetime, time, timedelta

from accounts.models import User
from games import models
from games.moderation import rulings
from games.puzzles.shipped import shipped
from games.review.reports.jobs import write_next_report
from tests.judges import scripted
from tests.players import PASSWORD
from tests.puzzles import solution
from tests.simulation.model import Game, Race
from tests.simulation.site import DAILY_SEEDS, LINES, OPEN_SEEDS

RACE_MINUTES = 5
COUNTDOWN = timedelta(seconds=5)


class DoesNotApply(Exception):
    pass


def pick(choices, number):
    """Small numbers, which are drawn most, choose the latest."""
    choices = list(choices)
    if not choices:
        raise DoesNotApply
    return choices[-1 - number % len(choices)]


def _post(site, browser, route, body=None, statuses=(200, 201)):
    def request():
        return browser.player.post(route, body)

    response = request()
    assert response.status_code in statuses, response.json()
    # A repeat has to succeed, so a request that was rightly refused is not sent again.
    return response.json(), request if response.status_code < 400 else None


def _submit(browser, path, **fields):
    def request():
        return browser.player.submit(path, **fields)

    assert request().status_code == 302
    return request


def _anybody(site, number):
    return pick((browser for browser in site.browsers if not browser.is_banned), number)


def _own_game(site, number, where):
    pairs = (
        (browser, game)
        for game in site.model.games
        for browser in site.playing
        if game.person is browser.person and where(game)
    )
    return pick(pairs, number)


# Playing


def _start_game(site, browser, seed, parent=None):
    body = {"id": site.new_id(), "seed": seed, "fork_of": parent and parent.id}
    _, request = _post(site, browser, "games", body)
    game = Game(body["id"], site.note_new_player(browser), seed, site.model.now)
    if parent:
        game.fork_of = parent.fork_of or parent
        game.assisted_from = None if parent.assisted_from is None else 0
    site.model.games.append(game)
    return game, request


def _play_on(site, browser, game, number):
    rest = LINES[game.seed][len(game.standing_moves) :]
    return site.send_moves(browser, game, rest[: (1, 25, 60, len(rest))[number % 4]])


def play_a_seed(site, who, which, how_far):
    model, browser = site.model, _anybody(site, who)
    closed = [c.seed for c in model.dailies + model.races if c.seed and model.now >= c.closes_at]
    game, request = _start_game(site, browser, pick(OPEN_SEEDS + closed, which))
    return request if how_far == 0 else _play_on(site, browser, game, how_far)


def play_the_daily(site, who, _, how_far):
    model, browser = site.model, _anybody(site, who)
    answer, request = _post(site, browser, "daily/play")
    person, daily = site.note_new_player(browser), model.dailies[-1]
    if not model.attempt(person, daily):
        model.games.append(Game(answer["id"], person, daily.seed, model.now, contest=daily))
    game = model.attempt(person, daily)
    assert answer["id"] == game.id
    return request if how_far == 0 or game.is_won else _play_on(site, browser, game, how_far)


def play_on(site, _, which, how_far):
    return _play_on(site, *_own_game(site, which, lambda game: not game.is_won), how_far)


def undo(site, _, which, how_many):
    browser, game = _own_game(site, which, lambda game: game.standing_moves and not game.is_won)
    return site.send_moves(browser, game, ["undo"] * min(1 + how_many, len(game.standing_moves)))


def fork(site, _, which, how_far):
    browser, parent = _own_game(site, which, lambda game: not game.is_sealed(site.model.now))
    return _play_on(site, browser, _start_game(site, browser, parent.seed, parent)[0], how_far)


def ask_the_solver(site, _, which, __):
    browser, game = _own_game(site, which, lambda game: True)
    is_sealed = game.is_sealed(site.model.now)
    # No worker runs here, so the queue would fill.
    models.Analysis.objects.update(done=True)
    _, request = _post(
        site, browser, f"games/{game.id}/analysis", None, [409 if is_sealed else 200]
    )
    if not is_sealed and game.assisted_from is None:
        game.assisted_from = len(game.log)
    return request


def ask_the_coach(site, _, which, __):
    browser, game = _own_game(site, which, lambda game: True)
    log = [entry.move for entry in game.log]
    is_new = game.reported_log != log
    others = [other for other in site.model.games_of(game.person) if other is not game]
    waiting = sum(g.reported_log is not None and not g.report_is_written for g in others)
    status = 409 if game.is_sealed(site.model.now) else 429 if is_new and waiting >= 3 else 200
    _, request = _post(site, browser, f"games/{game.id}/report", None, [status])
    if status == 200 and is_new:
        game.reported_log, game.report_is_written = log, False
        if not game.is_won and game.assisted_from is None:
            game.assisted_from = len(log)
    return request


def write_reports(site, *_):
    while write_next_report(scripted({1: 0.2})):
        pass
    for game in site.model.games:
        game.report_is_written = game.reported_log is not None


# Puzzles


def try_a_puzzle(site, who, which, outcome):
    browser, problem, solves = _anybody(site, who), shipped()[which % 3], outcome % 2 == 0
    body = {"moves": solution(problem) if solves else []}
    answer, request = _post(site, browser, f"puzzles/{problem.id}/attempts", body)
    tries = site.note_new_player(browser).first_tries
    assert (answer["solved"], answer["change"] is None) == (solves, problem.id in tries)
    tries.setdefault(problem.id, solves)
    return request


def correct_a_mistake(site, who, which, _):
    browser = pick((b for b in site.playing if site.model.open_mistakes(b.person)), who)
    mistake = pick(site.read("me/mistakes", browser)["results"], which)
    browser.person.corrected.add(mistake["seed"])
    return _post(site, browser, f"me/mistakes/{mistake['id']}/correction")[1]


def rush(site, who, _, score):
    browser = _anybody(site, who)
    attempts = [{"puzzle": each.id, "moves": solution(each)} for each in shipped()[:score]]
    _, request = _post(site, browser, "me/rushes", {"attempts": attempts})
    person = site.note_new_player(browser)
    person.best_rush = max(person.best_rush, score)
    return request


# Accounts


def _without_account(site, number):
    browsers = (b for b in site.browsers if not b.is_banned and not (b.person and b.person.name))
    return pick(browsers, number)


def sign_up(site, who, *_):
    browser, name = _without_account(site, who), f"player{next(site.numbers)}"
    guest, passwords = browser.person, {"password1": PASSWORD, "password2": PASSWORD}
    request = _submit(browser, "/accounts/signup/", username=name, **passwords)
    account = site.note_new_player(browser)
    assert account.name == name
    if guest:
        site.model.merge(guest, account)
    return request


def sign_in(site, who, which, answer):
    browser = _without_account(site, who)
    account = pick((person for person in site.model.accounts if not person.status.banned), which)
    guest = browser.person
    has_played = any(game.log for game in site.model.games_of(guest))
    answers = [{}, {"guest_games": "mine"}, {"guest_games": "not_mine" if has_played else "mine"}]
    fields = answers[answer % 3]
    request = _submit(browser, "/accounts/login/", login=account.name, password=PASSWORD, **fields)
    if fields.get("guest_games") == "not_mine":
        browser.set_aside = guest
    elif guest:
        site.model.merge(guest, account)
    browser.person = account
    assert site.read("me", browser)["id"] == account.id
    return request


def _with_account(site, number):
    return pick((browser for browser in site.playing if browser.person.name), number)


def _note_signed_out(site, browser):
    browser.person, browser.set_aside = browser.set_aside, None
    if not browser.is_banned:
        assert site.read("me", browser)["id"] == (browser.person and browser.person.id)


def sign_out(site, who, *_):
    browser = _with_account(site, who)
    _submit(browser, "/accounts/logout/")
    _note_signed_out(site, browser)


def toggle_bot(site, who, *_):
    browser = _with_account(site, who)
    is_bot = not browser.person.status.bot
    browser.person.change(site.model.now, bot=is_bot)
    return _submit(browser, "/accounts/bot/", bot="on" if is_bot else "off")


def delete_player(site, who, *_):
    browser = pick((browser for browser in site.playing if not browser.set_aside), who)
    person = browser.person
    for other in site.browsers:
        if other.person is person and other is not browser and other.set_aside:
            raise DoesNotApply
    request = _submit(browser, "/accounts/delete/", password=PASSWORD)
    site.model.delete(person)
    for other in site.browsers:
        if other.person is person:
            _note_signed_out(site, other)
    site.has_just_ruled = True
    return request


# Races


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
    browser = _anybody(site, who)
    room, request = _post(site, browser, "races", {"id": site.new_id(), "minutes": RACE_MINUTES})
    site.model.seat(_add_race(site, room["id"], []), site.note_new_player(browser))
    return request


def join(site, who, which, _):
    browser, race = _anybody(site, who), pick(site.model.races, which)
    is_waiting = race.status(site.model.now) == "waiting"
    may_join = is_waiting or race.seat_of(browser.person)
    _, request = _post(site, browser, f"races/{race.id}/join", None, [200 if may_join else 409])
    person = site.note_new_player(browser)
    if is_waiting:
        site.model.seat(race, person)
    return request


def start_race(site, _, which, __):
    model = site.model
    ready = [race for race in model.races if race.starts_at is None and len(race.seats) > 1]
    race = pick(ready if site.spare_seeds else [], which)
    host = pick((b for b in site.playing if b.person is race.seats[0].person), 0)
    _, request = _post(site, host, f"races/{race.id}/start")
    race.seed, race.starts_at = site.spare_seeds.pop(0), model.now + COUNTDOWN
    race.closes_at = race.starts_at + timedelta(minutes=RACE_MINUTES)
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
    answer, request = _post(site, browser, f"races/{race.id}/play", None, statuses)
    if statuses == [201]:
        seat.game = Game(answer["id"], seat.taker, race.seed, race.starts_at, race, seat)
        site.model.games.append(seat.game)
    if seat.game and not seat.game.is_won:
        return _play_on(site, browser, seat.game, how_far)
    return request


def leave(site, who, *_):
    browser, race = _racer(site, who, "waiting", "starting", "racing")
    seat = race.seat_of(browser.person)
    _, request = _post(site, browser, f"races/{race.id}/leave")
    if race.starts_at is None:
        race.seats.remove(seat)
    elif not seat.is_finished:
        seat.gave_up_at = site.model.now
    return request


def rematch(site, who, *_):
    browser, race = _racer(site, who, "racing", "over")
    room, request = _post(site, browser, f"races/{race.id}/rematch")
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


# Moderators


def _rule(site, act, subject):
    act(subject, moderator=site.moderator, reason="It looked wrong.")
    site.has_just_ruled = True


def ban(site, who, *_):
    person = pick((person for person in site.model.present if not person.status.banned), who)
    _rule(site, rulings.ban, User.objects.get(pk=person.id))
    site.model.ban(person)


def remove_result(site, _, which, __):
    game = pick((game for game in site.model.games if game.log and not game.removed), which)
    _rule(site, rulings.remove_result, models.Game.objects.get(pk=game.id))
    game.removed = True


def void_daily(site, _, which, __):
    daily = pick((daily for daily in site.model.dailies if not daily.void), which)
    _rule(site, rulings.void_daily, models.Daily.objects.get(day=daily.day))
    daily.void = True


def undo_ruling(site, _, which, __):
    model = site.model
    ruling = pick(models.Ruling.objects.filter(undone_at=None).order_by("pk"), which)
    _rule(site, rulings.undo, ruling)
    if ruling.game:
        next(game for game in model.games if game.id == str(ruling.game_id)).removed = False
    elif ruling.daily:
        next(daily for daily in model.dailies if daily.day == ruling.daily.day).void = False
    else:
        person = next(person for person in model.people if person.id == str(ruling.player_id))
        person.change(model.now, banned=False)


# The clock


def _wait_until(site, moment):
    if moment.date() >= site.model.dailies[0].day + timedelta(days=len(DAILY_SEEDS)):
        raise DoesNotApply
    site.move_clock_to(moment)


def _next(site, hour):
    now = site.model.now
    moment = datetime.combine(now.date(), time(hour, second=1), UTC)
    return moment if moment > now else moment + timedelta(days=1)


def wait(site, _, __, how_long):
    _wait_until(site, site.model.now + timedelta(seconds=(7, 40, 100, 320)[how_long % 4]))


def pass_midnight(site, *_):
    _wait_until(site, _next(site, hour=0))


def pass_the_dailys_close(site, *_):
    _wait_until(site, _next(site, hour=1))


# How often each is drawn, beside the others.
WEIGHTS = {
    play_a_seed: 3,
    play_the_daily: 6,
    play_on: 8,
    undo: 2,
    fork: 1,
    ask_the_solver: 2,
    ask_the_coach: 3,
    write_reports: 2,
    try_a_puzzle: 4,
    rush: 1,
    correct_a_mistake: 2,
    sign_up: 2,
    sign_in: 3,
    sign_out: 2,
    toggle_bot: 3,
    delete_player: 1,
    open_room: 1,
    join: 1,
    start_race: 2,
    gather_a_race: 3,
    race_on: 9,
    leave: 3,
    rematch: 3,
    ban: 2,
    remove_result: 2,
    void_daily: 1,
    undo_ruling: 4,
    wait: 2,
    pass_midnight: 1,
    pass_the_dailys_close: 1,
}

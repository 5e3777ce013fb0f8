from games import models
from games.review.reports.jobs import write_next_report
from tests.judges import scripted
from tests.simulation.records import Game
from tests.simulation.site import LINES, OPEN_SEEDS
from tests.simulation.steps.common import anybody, own_game, pick, post


def _start_game(site, browser, seed, parent=None):
    body = {"id": site.new_id(), "seed": seed, "fork_of": parent and parent.id}
    _, request = post(site, browser, "games", body)
    game = Game(body["id"], site.note_new_player(browser), seed, site.model.now)
    if parent:
        game.fork_of = parent.fork_of or parent
        game.assisted_from = None if parent.assisted_from is None else 0
    site.model.games.append(game)
    return game, request


def play_further(site, browser, game, number):
    rest = LINES[game.seed][len(game.standing_moves) :]
    return site.send_moves(browser, game, rest[: (1, 25, 60, len(rest))[number % 4]])


def play_a_seed(site, who, which, how_far):
    model, browser = site.model, anybody(site, who)
    closed = [c.seed for c in model.dailies + model.races if c.seed and model.now >= c.sealed_until]
    game, request = _start_game(site, browser, pick(OPEN_SEEDS + closed, which))
    return request if how_far == 0 else play_further(site, browser, game, how_far)


def play_the_daily(site, who, _, how_far):
    model, browser = site.model, anybody(site, who)
    answer, request = post(site, browser, "daily/play")
    person, daily = site.note_new_player(browser), model.dailies[-1]
    if not model.attempt(person, daily):
        model.games.append(Game(answer["id"], person, daily.seed, model.now, contest=daily))
    game = model.attempt(person, daily)
    assert answer["id"] == game.id
    return request if how_far == 0 or game.is_won else play_further(site, browser, game, how_far)


def play_on(site, _, which, how_far):
    return play_further(site, *own_game(site, which, lambda game: not game.is_won), how_far)


def undo(site, _, which, how_many):
    browser, game = own_game(site, which, lambda game: game.standing_moves and not game.is_won)
    return site.send_moves(browser, game, ["undo"] * min(1 + how_many, len(game.standing_moves)))


def fork(site, _, which, how_far):
    browser, parent = own_game(site, which, lambda game: not game.is_sealed(site.model.now))
    return play_further(site, browser, _start_game(site, browser, parent.seed, parent)[0], how_far)


def ask_the_solver(site, _, which, __):
    browser, game = own_game(site, which, lambda game: True)
    is_sealed = game.is_sealed(site.model.now)
    # No worker runs here, so the queue would fill.
    models.Analysis.objects.update(done=True)
    _, request = post(site, browser, f"games/{game.id}/analysis", None, [409 if is_sealed else 200])
    if not is_sealed and game.assisted_from is None:
        game.assisted_from = len(game.log)
    return request


def ask_the_coach(site, _, which, __):
    browser, game = own_game(site, which, lambda game: True)
    log = [entry.move for entry in game.log]
    is_new = game.reported_log != log
    others = [other for other in site.model.games_of(game.person) if other is not game]
    waiting = sum(g.reported_log is not None and not g.report_is_written for g in others)
    status = 409 if game.is_sealed(site.model.now) else 429 if is_new and waiting >= 3 else 200
    _, request = post(site, browser, f"games/{game.id}/report", None, [status])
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

import pytest
from playwright.sync_api import expect

from games.puzzles.shipped import shipped
from tests.e2e.learning import (
    find_the_better_move,
    play_a_wrong_move,
    press_by_key,
    says,
    shown_puzzle,
    solve_shown,
    try_moves,
)
from tests.e2e.reports import BLUNDERS, open_report
from tests.e2e.tables import PHONE, eventually

PUZZLE = next(problem for problem in shipped() if problem.goal[:2] == ("turn", 3))
PATH = f"/puzzle/{PUZZLE.id}"
ATTEMPTS = "**/attempts"


def tried(table):
    return table.api("me/puzzles")["tried"]


@pytest.mark.parametrize("by", ["drag", "keys", "taps"])
def test_a_stranger_solves_one_and_is_rated_and_gets_another(device, by):
    table = device(PHONE, settings={"tap": "select"}).open(PATH)
    solve_shown(table, by)
    says(table, "Solved!")
    says(table, "Your rating: 1")
    table.press("Next puzzle")
    says(table, "Every move counts")
    following = shown_puzzle(table)
    assert following != PUZZLE
    assert shown_puzzle(table.reload()) == following


def test_a_wrong_move_is_rated_once_and_the_solution_can_be_watched(table):
    table.open(PATH).page.keyboard.press("d")
    expect(table.notices).to_contain_text("solved without dealing")
    says(table, "Every move counts")
    play_a_wrong_move(table)
    says(table, "(−")
    rating = table.api("me/puzzles")["rating"]
    table.press("Show the solution")
    for number in (1, 2, 3):
        says(table, f"Move {number} of 3")
        expect(table.page.locator("[data-arrow=better]")).to_be_attached()
        press_by_key(table, "Play this move")
    says(table, "That was the solution")
    solve_shown(table.reload())
    says(table, f"Your rating: {rating}. Only")


def test_an_attempt_whose_answer_is_lost_is_rated_once(table):
    table.sign_up()
    table.page.route(ATTEMPTS, lambda route: route.fetch() and route.abort(), times=1)
    solve_shown(table.open(PATH))
    says(table, "Only a first try is rated")
    assert tried(table) == 1


def test_all_of_it_works_offline_after_one_visit_and_syncs_later(device, site):
    table = device(service_workers="allow").open()
    table.page.wait_for_function("() => navigator.serviceWorker.controller")
    daily = table.api("me/puzzles")["daily"]["id"]
    site.stop()
    assert solve_shown(table.open("/puzzles/daily")).id == daily
    says(table, "when you are online")
    table.press("Next puzzle")
    says(table, "Every move counts")
    solve_shown(table)
    for path, text in [
        ("/puzzles", "2 puzzles are kept on this device"),
        ("/journey", "0 of 300 stars"),
        ("/lessons/2", "Move an ace or a two"),
        ("/learn/guide", "Step 1 of 7"),
    ]:
        table.page.goto(path)
        expect(table.page.locator("main")).to_contain_text(text)
    site.ensure_running()
    eventually(table, lambda: table.api("me/puzzles")["solved"] == 2)
    table.page.goto("/puzzles")
    expect(table.page.locator(".chart svg")).to_be_visible()


def test_an_unsent_attempt_waits_for_its_own_player(table):
    name = table.sign_up()
    table.page.context.route(ATTEMPTS, lambda route: route.abort())
    solve_shown(table.open(PATH))
    for is_owner in (False, True):
        table.page.goto("/accounts/logout/")
        table.press("Sign out")
        table.ready().page.context.unroute(ATTEMPTS)
        table.sign_in(name) if is_owner else table.sign_up()
        table.page.goto("/puzzles", wait_until="networkidle")
        eventually(table, lambda wanted=is_owner: tried(table) == wanted)


def start_rush(table):
    table.page.goto("/puzzles/rush")
    table.press("Start")
    solve_shown(table)
    expect(table.page.locator("#rush-score")).to_contain_text("Solved: 1")


def test_a_rush_ends_at_three_misses_and_keeps_the_best(table):
    start_rush(table)
    for _ in range(3):
        says(table, "Every move counts")
        play_a_wrong_move(table)
        says(table, "Wrong move")
    expect(table.page.locator("h1")).to_have_text("You solved one puzzle")
    eventually(table, lambda: table.api("me/puzzles")["best_rush"] == 1)
    assert tried(table) == 0


def test_a_rush_ends_after_three_minutes(table):
    table.page.clock.install()
    start_rush(table)
    table.page.clock.fast_forward("03:00")
    expect(table.page.locator(".lede")).to_have_text("The time is up.")


def test_an_interrupted_rush_counts_as_far_as_it_got(table):
    start_rush(table)
    table.page.goto("/puzzles")
    eventually(table, lambda: table.api("me/puzzles")["best_rush"] == 1)


def test_an_own_mistake_comes_again_until_it_is_right_at_the_first_try(table, site):
    open_report(site, table, BLUNDERS)
    mistakes = table.api("me/mistakes")["results"]
    table.open("/puzzles/mistakes")
    says(try_moves(table, [mistakes[0]["reported"]["move"]], by="keys"), "Try another")
    for number, mistake in enumerate([*mistakes, mistakes[0]]):
        find_the_better_move(table.ready(), mistake["reported"]["better"], ".feedback")
        says(table, "Well done" if number else "will come again")
        press_by_key(table, "Go on")
        expect(table.page.locator(".exercise .gold")).to_have_count(0)
    expect(table.page.locator(".lede")).to_contain_text("You have found a better move in each")
    eventually(table, lambda: table.api("me/mistakes")["count"] == 0)

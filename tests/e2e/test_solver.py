import re

import pytest
from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.lines import SEED, WIN, after, resume_after
from tests.e2e.reports import BLUNDERS
from tests.e2e.tables import PHONE, eventually
from tests.e2e.test_coaching import start_coaching
from tests.vectors import thrown_away

pytestmark = pytest.mark.usefixtures("pools")

PATIENT = {"timeout": 300_000}
THROWN_AWAY = thrown_away()[1]


def test_a_winnable_deal_is_on_offer_even_offline(table):
    table.open().press("New")
    expect(table.dialog.get_by_role("button", name="hard")).to_be_enabled()
    table.page.context.set_offline(True)
    # In one step, since an answer that is still on its way may replace the deals.
    held = table.dialog.get_by_role("button", name="hard").evaluate("""(button) => {
        const held = JSON.parse(localStorage['irmgard.pool']).irmgard;
        button.click();
        return held }""")
    seed = next(deal["seed"] for deal in held if deal["difficulty"] == "hard")
    expect(table.page.locator(".deal-name")).to_have_text(f"Irmgard #{seed}")


def test_deals_appear_in_the_open_dialog_as_they_are_proved(table):
    table.page.route("**/pool?*", lambda route: route.fulfill(json={"results": []}))
    table.open().press("New")
    expect(table.dialog).to_contain_text("More are being prepared")
    table.page.wait_for_timeout(500)
    table.page.unroute("**/pool?*")
    expect(table.dialog.get_by_role("button", name="hard")).to_be_enabled()


def test_the_solver_warns_first_and_then_shows_the_next_move(table):
    table.open(f"/play/irmgard/{SEED}").play(WIN[:2], by="keys").saved()
    table.page.keyboard.press("w")
    expect(table.dialog).to_contain_text("makes this game assisted")
    assert table.api("me/games")["results"][0]["assisted_from"] is None
    table.press("Ask the solver")
    expect(table.dialog).to_contain_text("Yes.", **PATIENT)
    assert violations(table.page) == []
    table.press("Show the next move")
    expect(table.notices).to_contain_text("The solver: ")
    expect(table.page.locator(".light")).to_have_count(1)
    expect(table.page.locator(".deal-name")).to_contain_text("assisted")


def follow_the_solver(table):
    table.page.keyboard.press("w")
    table.press("Ask the solver")
    expect(table.dialog).to_contain_text("Yes.", **PATIENT)
    table.press("Show every move in turn")
    expect(table.notices).to_contain_text("The solver: ")


def play_the_marked_move(table):
    made = table.moves
    marked = table.page.locator("[data-mark=hinted]").first.get_attribute("data-pile")
    table.page.touchscreen.tap(*table.point(int(marked[1:])))
    table.expect_moves(made + 1)


def test_the_solver_leads_to_a_win_and_a_screen_reader_hears_each_move_too(device):
    table = resume_after(device(PHONE), WIN[:-12])
    follow_the_solver(table)
    play_the_marked_move(table)
    assert re.search("93 banked.*The solver: ", table.spoken)
    table.press("Hint")
    assert table.spoken.startswith("The solver: ")
    while any(pile[0] == "c" for pile in table.piles()):
        # A hint would name a move to follow, which need not be the solver's.
        assert "then" not in table.spoken.lower()
        play_the_marked_move(table)
    expect(table.dialog).to_contain_text("You won")
    expect(table.notices).not_to_contain_text("went another way")


def test_the_solver_goes_quiet_off_its_line_and_carries_on_back_there(device):
    table = resume_after(device(PHONE), WIN[:-12])
    follow_the_solver(table)
    first = table.spoken
    play_the_marked_move(table)
    table.press("Undo")
    assert table.spoken.startswith("Undone.")
    assert table.spoken.endswith(first)
    table.press("Undo")
    expect(table.notices).to_contain_text("went another way")
    table.press("Undo")
    assert "solver" not in table.spoken
    table.press("Hint")
    assert table.spoken.startswith("Hint")
    table.press("Redo")
    table.press("Redo")
    assert table.spoken.endswith(first)


def test_the_coach_does_not_warn_against_the_solvers_move(table):
    resume_after(table, BLUNDERS[:-2])
    start_coaching(table)
    # The solver is made to choose the move that test_coaching.py is warned against.
    findings = {"moves": BLUNDERS[:-2], "win": BLUNDERS, "last_winnable": len(BLUNDERS) - 2}
    findings |= {"verdict": "winnable", "done": True}
    table.page.route("**/analysis", lambda route: route.fulfill(json=findings))
    table.page.keyboard.press("w")
    table.press("Show every move in turn")
    table.play(BLUNDERS[-2:])
    expect(table.dialog).to_have_count(0)


def test_a_lost_game_can_be_undone_to_a_win(device):
    table = device(PHONE)
    resume_after(table, THROWN_AWAY).page.keyboard.press("w")
    table.press("Ask the solver")
    expect(table.dialog).to_contain_text("No.", **PATIENT)
    undo = table.dialog.get_by_role("button", name=re.compile("^Undo"))
    assert undo.evaluate("(it) => it.offsetWidth <= it.parentElement.offsetWidth", **PATIENT)
    undo.click()
    game = table.api("me/games")["results"][0]
    turned = table.api(f"games/{game['id']}/analysis")["last_winnable"]
    eventually(table, lambda: table.shows(after(*THROWN_AWAY[:turned], seed=SEED)))


def test_a_review_shows_where_the_game_turned_and_plays_on_from_there(device):
    table = resume_after(device(PHONE), THROWN_AWAY)
    page, game = table.page, table.api("me/games")["results"][0]
    table.press(f"Irmgard #{SEED}")
    table.follow("Review")
    table.press("Review this game")
    table.press("Solver")
    expect(page.get_by_role("button", name="You played")).to_be_visible(**PATIENT)
    report = table.api(f"games/{game['id']}/analysis")
    turned, win = report["last_winnable"], report["win"]
    eventually(table, lambda: table.shows(after(*THROWN_AWAY[:turned], seed=SEED)))
    assert violations(page) == []

    table.press("Watch the solver win")
    table.press("To the end")
    eventually(table, lambda: table.shows(after(*win, seed=SEED)))
    page.get_by_role("button", name="This wins").click()
    table.press("Moves")
    table.press("Play on from here")
    table.expect_moves(turned)
    table.ready().play([win[turned]]).saved()
    assert table.api("me/games")["results"][0]["assisted_from"] == 0
    assert table.api("me/stats")["played"] == 1
    table.other_tab().open(f"/play/irmgard/{SEED}").expect_moves(0)


def test_a_won_game_is_reviewed_without_losing_its_win(table):
    resume_after(table, WIN).follow("Review")
    expect(table.page.locator(".accuracy")).to_be_visible(**PATIENT)
    table.press("Solver")
    expect(table.page.locator(".findings")).to_contain_text("The solver found", **PATIENT)
    table.follow("Leave")
    expect(table.dialog).to_contain_text("You won")
    assert table.api("me/stats")["won"] == 1

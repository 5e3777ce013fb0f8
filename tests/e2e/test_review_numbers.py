from playwright.sync_api import expect

from tests.e2e.contests import click_twice
from tests.e2e.lines import SEED, WIN, after, resume_after


def test_a_review_keeps_the_tables_numbers_and_plays_on_once(table):
    log = ["deal", "undo", *WIN[:2], "deal", "undo", *WIN[2:4]]
    findings = {"seq": len(log), "moves": WIN[:4], "win": WIN, "done": True, "verdict": "lost"}
    findings |= {"last_winnable": 2, "first_lost": 3, "progress": 1, "solver_is_running": True}
    # Which move the solver would blame is beside the point here.
    table.page.route("**/analysis", lambda route: route.fulfill(json=findings))
    resume_after(table, log).press(f"Irmgard #{SEED}")
    table.follow("Review")
    table.press("Review this game")
    table.press("Solver")
    expect(table.page.locator(".findings")).to_contain_text("Move 7 lost the game.")
    expect(table.page.locator("#place")).to_have_text("4 / 8")
    table.press("Moves")
    click_twice(table, "Play on from here")
    table.expect_moves(4)
    assert table.ready().shows(after(*WIN[:2], seed=SEED))
    assert table.saved().logs() == [log, log[:4]]

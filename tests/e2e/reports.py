"""Real reports without a worker, whose search for deals would slow every test."""

from playwright.sync_api import expect

from tests.e2e.lines import SEED, WIN, resume_after

BLUNDERS = [*WIN[:2], "deal", "deal", "deal"]
"""Rows are dealt with useful moves left."""


def write_reports(site):
    site.python(
        "from games.coach.judge import judge_game\n"
        "from games.review.reports.jobs import write_next_report\n"
        "while write_next_report(judge_game): pass"
    )


def open_report(site, table, moves=BLUNDERS, seed=SEED):
    """Gives the game up, in any language, and returns the report that the page shows."""
    page = resume_after(table, moves, seed).page
    page.locator(".deal-name").click()
    table.dialog.locator("a[href*='/review/']").click()
    with page.expect_response("**/report") as asked:
        page.locator("main .primary").click()
    write_reports(site)
    expect(page.locator(".choices")).to_be_visible()
    return page.request.get(asked.value.url).json()

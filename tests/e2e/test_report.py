import pytest
from playwright.sync_api import expect

from games.engine.notation import parse_move
from tests.e2e.access import violations
from tests.e2e.learning import find_the_better_move
from tests.e2e.lines import SEED, WIN, after, resume_after
from tests.e2e.reports import BLUNDERS, open_report, write_reports
from tests.e2e.tables import DESKTOP, PHONE, eventually


def drag(table, move):
    """The study board has no count of moves for `Table.play` to check."""
    table._by_drag(parse_move(move))


@pytest.mark.parametrize("kind", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_costly_choice_is_tried_again_before_its_answer_is_shown(device, site, kind):
    table = device(kind)
    report = open_report(site, table)
    page, findings = table.page, table.page.locator(".findings")
    expect(findings).to_contain_text(report["summary"]["text"])
    expect(findings).to_contain_text(f"Accuracy: {report['accuracy']} out of 100")
    assert violations(page) == []

    costliest = report["moves"][report["mistakes"][0] - 1]
    before = BLUNDERS[: costliest["number"] - 1]
    page.locator(".choices button").first.click()
    table.press("Try again from here")
    eventually(table, lambda: table.shows(after(*before, seed=SEED)))
    expect(findings).not_to_contain_text(costliest["reason"]["text"])
    drag(table, costliest["move"])
    expect(findings).to_contain_text("That is the move that you played")
    find_the_better_move(table, costliest["better"], ".findings")
    expect(findings).to_contain_text(costliest["reason"]["text"])
    table.press("Show the better line")
    expect(page.locator(".steps li")).to_have_count(len(costliest["better"]))
    assert violations(page) == []
    assert table.logs() == [BLUNDERS]

    page.goto("/stats")
    expect(page.locator("main")).to_contain_text(f"one reviewed game is {report['accuracy']} out")


@pytest.mark.parametrize(("assisted_from", "warns"), [(2, True), (len(BLUNDERS), False)])
def test_a_report_warns_of_the_solvers_moves_if_any_came_after_help(
    table, site, assisted_from, warns
):
    game = resume_after(table, BLUNDERS[:2]).api("me/games")["results"][0]["id"]
    table.post(f"games/{game}/moves", seq=2, moves=BLUNDERS[2:], assisted_from=assisted_from)
    with table.page.expect_response("**/report"):
        table.page.goto(f"/review/{game}")
    write_reports(site)
    expect(table.page.locator(".choices")).to_be_visible()
    assert ("This game is assisted." in table.page.locator(".findings").inner_text()) == warns
    table.page.locator(".choices button").first.click()
    expect(table.page.locator(".findings")).to_contain_text("Your choice at move")
    assert ("This game is assisted." in table.page.locator(".findings").inner_text()) == warns


def test_a_report_that_is_asked_for_offline_is_asked_for_when_the_connection_returns(table):
    resume_after(table, BLUNDERS).press(f"Irmgard #{SEED}")
    table.follow("Review")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Give up and review?")
    table.page.context.set_offline(True)
    table.press("Review this game")
    expect(table.page.locator("main")).to_contain_text("needs a connection")
    expect(table.page.locator(".card")).to_have_count(0)
    table.page.context.set_offline(False)
    table.ready()
    assert table.api("me/games")["results"][0]["assisted_from"] == len(BLUNDERS)


def test_a_daily_has_no_report_while_it_is_open(table):
    table.api("me")
    table.page.goto(f"/review/{table.post('daily/play')['id']}")
    expect(table.page.locator("main")).to_contain_text("once that has closed")


def test_a_pasted_game_branches_returns_and_is_copied_out(table):
    page = table.page
    page.goto("/study")
    page.get_by_label("The deal and its moves").fill("Irmgard #1\nce zz")
    table.press("Open on the study board")
    expect(page.get_by_role("alert")).to_contain_text("Move 2, “zz”")
    page.get_by_label("The deal and its moves").fill(f" irmgard {SEED}\n{', '.join(WIN[:6])} ")
    table.press("Open on the study board")
    table.ready().press("To the end")
    eventually(table, lambda: table.shows(after(*WIN[:6], seed=SEED)))
    expect(page.locator("#chances")).to_contain_text("%")
    drag(table, "deal")
    expect(page.locator(".line-bar")).to_contain_text("Your line")
    table.press("Unseen")
    position = after(*WIN[:6], "deal", seed=SEED)
    unseen = len(position.stock) + sum(len(column.down) for column in position.columns)
    expect(page.locator(".findings")).to_contain_text(f"{unseen} cards are still")
    table.press("Back to the game")
    eventually(table, lambda: table.shows(after(*WIN[:6], seed=SEED)))
    table.press("Moves")
    assert violations(page) == []
    table.press("Copy or paste")
    assert page.locator(".game-text").input_value().split() == ["Irmgard", f"#{SEED}", *WIN[:6]]
    assert table.api("me")["id"] is None

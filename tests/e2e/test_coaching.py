"""The coach at the table: its hints, and "Coach me"."""

import re

from playwright.sync_api import expect

from games.coach.hint import hint
from games.engine.hint import hint as plain_hint
from tests.e2e.access import violations
from tests.e2e.lines import SEED, WIN, after, resume_after
from tests.e2e.reports import BLUNDERS
from tests.e2e.tables import PHONE, eventually


def start_coaching(table):
    table.press("Menu")
    table.press("Coach me")
    table.press("Start coaching")
    expect(table.page.locator(".coach")).to_contain_text(re.compile(r"Your chances: \d+%"))


def assisted_from(table):
    return table.api("me/games")["results"][0]["assisted_from"]


def test_an_installed_app_gives_the_coachs_hint_offline(device, site):
    for line in (WIN[:length] for length in range(1, len(WIN))):
        coachs, plain = (choose(after(*line, seed=SEED)).moves[0] for choose in (hint, plain_hint))
        if coachs != plain and coachs.source != plain.source:
            break
    table = resume_after(device(service_workers="allow"), line)
    eventually(table, lambda: table.page.evaluate("navigator.serviceWorker.controller !== null"))
    site.stop()
    start_coaching(table.reload())
    table.press("Hint")
    hinted = table.page.locator("[data-mark=hinted]").first
    expect(hinted).to_have_attribute("data-pile", f"c{coachs.source}")


def test_a_hint_says_why_and_is_counted_on_the_leaderboard(table):
    name = table.sign_up()
    table.open("/play/irmgard/1").press("Hint")
    expect(table.notices).to_contain_text(re.compile(r"Hint 1 of 4: [^.]+\. \w.+\."))
    table.play(["i*"]).saved().page.goto("/deals/irmgard/1")
    row = table.page.locator("tr", has_text=name)
    expect(row).to_contain_text("1 hint")
    table.page.get_by_label("No undo or hint").check()
    expect(row).to_have_count(0)


def test_coach_me_says_first_what_it_costs_and_then_warns_before_a_costly_move(device):
    table = resume_after(device(PHONE), BLUNDERS[:-2])
    table.press("Menu")
    table.press("Coach me")
    expect(table.dialog).to_contain_text("makes the game assisted")
    table.press("Keep playing")
    assert assisted_from(table) is None
    start_coaching(table)
    eventually(table, lambda: assisted_from(table) == len(BLUNDERS) - 2)

    expect(table.reload().page.locator(".coach")).to_contain_text("%")
    table.page.keyboard.press("d")
    expect(table.dialog).to_contain_text("It would lower your chances from")
    assert violations(table.page) == []
    table.press("Show a better move")
    expect(table.notices).to_contain_text("The coach: ")
    table.expect_moves(len(BLUNDERS) - 2)
    table.page.keyboard.press("d")
    table.press("Play it anyway")
    table.expect_moves(len(BLUNDERS) - 1)
    table.press("Stop coaching")
    table.play(["deal"], by="keys")
    expect(table.page.locator(".deal-name")).to_contain_text("assisted")


def test_coaching_that_began_offline_marks_the_game_from_that_move(table):
    table.open(f"/play/irmgard/{SEED}").play(WIN[:1], by="keys").saved()
    table.page.route("**/api/**", lambda route: route.abort())
    table.page.route_web_socket("**/ws/**", lambda socket: socket.close())
    start_coaching(table.reload().play(WIN[1:3], by="keys"))
    table.press("Stop coaching")
    table.play(WIN[3:5], by="keys").page.unroute("**/api/**")
    table.reload().saved()
    assert assisted_from(table) == 3


def test_without_its_weights_the_coach_marks_nothing_and_hints_still_come(table):
    table.page.route("**/*.bin", lambda route: route.abort())
    resume_after(table, WIN[:2]).press("Hint")
    expect(table.page.locator(".light")).to_have_count(1)
    table.press("Menu")
    table.press("Coach me")
    expect(table.dialog).to_contain_text("needs a connection")
    expect(table.dialog.get_by_role("button", name="Start coaching")).to_be_disabled()


def test_coach_me_is_not_offered_in_a_daily(table):
    table.api("me")
    table.open(f"/games/{table.post('daily/play')['id']}").press("Menu")
    expect(table.dialog).to_contain_text("Settings")
    expect(table.dialog).not_to_contain_text("Coach me")

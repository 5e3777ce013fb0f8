"""What a daily leads to: its summary, the month's table, ratings and circles."""

from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.contests import Daily
from tests.e2e.tables import PHONE

CATCH_UP = """
from games.daily.months import update_a_month
from games.ratings.jobs import rate_contests
while rate_contests() or update_a_month(): pass
"""


def main(table):
    return table.page.locator("main")


def test_a_daily_leads_to_its_summary_and_after_the_close_to_the_tables(site, device):
    daily, winner, second = Daily(site), device(), device(PHONE)
    name = winner.sign_up()
    second.sign_up()
    winner.post(f"games/{daily.enter(winner)}/moves", seq=0, moves=[daily.bank])
    second.open(f"/games/{daily.enter(second)}").play([daily.bank], by="keys").saved()
    second.press("Menu")
    second.follow("Stop and see your result")
    summary = second.page.locator(".daily-summary")
    expect(summary).to_contain_text("Place so far")
    expect(summary).to_contain_text("Steady machine")
    expect(summary).not_to_contain_text("beside yours")
    assert daily.seed not in second.page.content()
    assert violations(second.page) == []

    daily.close(in_seconds=-60)
    site.python(CATCH_UP)
    loser = second if second.api(f"daily/{daily.day}/summary")["leader"] else winner
    loser.page.goto(daily.path)
    expect(main(loser)).to_contain_text("Players beaten0%")
    expect(loser.page.get_by_role("link", name="Review")).to_be_visible()
    loser.follow("See the winner’s game beside yours")
    expect(main(loser)).to_contain_text("The two games are the same.")
    loser.follow("Leave")
    loser.follow("The month’s table")
    expect(main(loser)).to_contain_text(name)
    expect(loser.page.locator("tr.me")).to_contain_text("50")
    assert violations(loser.page) == []
    loser.page.goto("/ratings")
    expect(main(loser)).to_contain_text("Provisional rating14")
    assert violations(loser.page) == []


def test_a_stranger_joins_a_circle_by_its_link_and_takes_it_over(device):
    owner, guest = device(), device(PHONE)
    owner.sign_up()
    owner.page.goto("/circles")
    owner.page.get_by_label("Name of a new circle").fill("  The <b>Millers</b> ")
    owner.press("Make a circle")
    guest.page.goto(owner.page.get_by_label("To invite somebody").input_value())
    expect(main(guest)).to_contain_text("You are invited")
    guest.follow("Sign up")
    name = guest.sign_up()
    guest.press("Join the circle")
    expect(guest.page.get_by_role("heading", level=1)).to_have_text("The <b>Millers</b>")
    assert violations(guest.page) == []

    owner.page.reload()
    owner.follow("Hand over")
    expect(main(owner)).to_contain_text(f"Make {name} the owner")
    owner.press("Yes")
    guest.page.reload()
    guest.follow("Remove")
    guest.press("Yes")
    owner.page.reload()
    expect(main(owner)).to_contain_text("There is no such circle among yours.")


def test_a_daily_leaderboard_waits_a_little_for_the_summary_above_it(site, table):
    daily = Daily(site)
    table.sign_up()
    table.post(f"games/{daily.enter(table)}/moves", seq=0, moves=[daily.bank])
    table.page.route("**/summary", lambda route: None)  # It is never answered.
    animations = table.page.context.new_cdp_session(table.page)
    animations.send("Animation.enable")
    animations.send("Animation.setPlaybackRate", {"playbackRate": 0})
    table.page.goto(daily.path)
    rows = table.page.locator(".rows").first
    expect(rows).to_be_attached()
    expect(rows).to_be_hidden()
    animations.send("Animation.setPlaybackRate", {"playbackRate": 1})
    expect(rows).to_be_visible()
    expect(table.page.locator(".summary-awaited")).to_be_attached()

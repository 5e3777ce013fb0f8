from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.contests import BEFORE_A_HEARTBEAT, Daily, click_twice, sql, wake_laptop
from tests.e2e.lines import SEED, WIN, resume_after
from tests.e2e.tables import PHONE
from tests.players import PASSWORD, banking
from tests.vectors import winning_line

SECOND_ATTEMPT = "not ranked, because your account already had its own attempt"


def main(table):
    return table.page.locator("main")


def send(table, game_id, moves):
    game = table.api(f"games/{game_id}")
    for move in moves:
        game = table.post(f"games/{game_id}/moves", seq=game["seq"], moves=[move])


def test_the_close_is_announced_at_the_table_and_a_guest_is_promised_nothing(site, device):
    table, daily = device(PHONE), Daily(site)
    game = daily.enter(table)
    send(table, game, [daily.bank])
    daily.close(in_seconds=300)
    table.open(f"/games/{game}")
    expect(table.page.locator(".table-bar")).to_contain_text("This daily closes in 4:")
    daily.close()
    wake_laptop(table, minutes=6)
    message = table.page.locator(".table-message")
    expect(message).to_contain_text("This daily has closed", **BEFORE_A_HEARTBEAT)
    assert violations(table.page) == []
    table.press("Play on")
    table.play(["deal"], by="keys").saved().reload()
    expect(message).to_contain_text("Your last move arrived too late to count.")

    table.page.goto(daily.path)
    expect(main(table)).to_contain_text("at the close was 1 card banked.")
    expect(main(table)).to_contain_text("Final leaderboard")
    expect(main(table)).not_to_contain_text("Sign up")


def test_a_win_after_the_close_is_shown_apart(site, table):
    daily, (seed, line) = Daily(site), winning_line(long_seed=True)
    free_seed = "UPDATE games_deal SET seed = (10000000000 + id)::text WHERE seed = %s"
    sql(site, free_seed, seed)
    sql(site, "UPDATE games_deal SET seed = %s WHERE id = %s", seed, daily.deal)
    table.sign_up()
    game, in_time = daily.enter(table), banking(line, 2)
    send(table, game, in_time)
    daily.close()
    table.post(f"games/{game}/moves", seq=len(in_time), moves=line[len(in_time) :])
    table.open(f"/games/{game}")
    expect(table.dialog).to_contain_text("too late for the daily, where your result is 2 cards")
    table.dialog.get_by_role("link", name="See your result").click()
    expect(main(table)).to_contain_text("You won the game afterwards, too late for the daily.")
    expect(table.page.locator("tr.me")).not_to_contain_text("Won")
    sql(site, free_seed, seed)


def test_a_guests_second_attempt_is_explained_and_quotes_no_other_rank(device, todays_line):
    home, away = device(), device()
    name = home.sign_up()
    send(home, home.post("daily/play")["id"], banking(todays_line, 1))
    away.page.goto("/daily")
    click_twice(away, "Start")
    game = away.ready().page.url.rpartition("/")[2]
    send(away, game, todays_line)
    expect(away.reload().dialog).to_contain_text("You would be rank")
    away.page.goto("/daily")
    expect(main(away)).to_contain_text("its attempt counts instead of this one")

    away.page.goto("/accounts/login/?next=/daily")
    away.page.get_by_label("Name").fill(name)
    away.page.get_by_label("Password").fill(PASSWORD)
    away.page.locator("[name=guest_games][value=mine]").check()
    away.press("Sign in")
    expect(main(away)).to_contain_text(SECOND_ATTEMPT)
    away.follow("Open the guest’s game")
    expect(away.dialog).to_contain_text(SECOND_ATTEMPT)
    expect(away.dialog).not_to_contain_text("You are")


def test_a_second_win_on_a_deal_says_whose_rank_it_quotes(table):
    resume_after(table, WIN, SEED)
    resume_after(table, ["deal", "undo", *WIN], SEED)
    expect(table.dialog).to_contain_text(f"with your earlier {len(WIN)} moves")


def show_as_yesterday(table, *, seconds_left):
    """Opens the page on the answer of before midnight. Any later request gets the real one."""
    today = table.api("daily/today")
    midnight = datetime.fromisoformat(today["day"]).replace(tzinfo=UTC)
    now = midnight - timedelta(seconds=seconds_left)
    answer = today | {
        "day": str(now.date()),
        "now": now.isoformat(),
        "next_at": midnight.isoformat(),
    }
    table.page.route("**/daily/today", lambda route: route.fulfill(json=answer))
    table.page.goto("/daily")
    heading = table.page.get_by_role("heading", level=1)
    expect(heading).to_contain_text(f"{now.day} {now:%B}")
    table.page.wait_for_load_state("networkidle")
    table.page.unroute("**/daily/today")
    return heading, f"{midnight.day} {midnight:%B}"


def test_the_page_turns_at_midnight(table):
    heading, today = show_as_yesterday(table, seconds_left=2)
    expect(heading).to_contain_text(today)


def test_a_page_that_sleeps_past_midnight_turns_even_if_it_wakes_offline(table):
    heading, today = show_as_yesterday(table, seconds_left=3600)
    table.page.context.set_offline(True)
    wake_laptop(table, minutes=120)
    expect(main(table)).to_contain_text("The daily needs a connection")
    table.page.context.set_offline(False)
    expect(heading).to_contain_text(today)


@pytest.mark.parametrize(
    ("grade", "words"), [(1, "Difficulty 1 of 7: Mondays are easiest"), (5, "Difficulty 5 of 7.")]
)
def test_the_weekday_is_named_only_if_the_grade_suits_it(table, grade, words):
    monday = table.api("daily/2019-01-07") | {"seed": "1", "proved": True, "grade": grade}
    table.page.route("**/api/v1/daily/2019-01-07", lambda route: route.fulfill(json=monday))
    table.page.goto("/daily/2019-01-07")
    expect(table.page.locator(".lede")).to_contain_text(words)


OPEN_VIEWERS = """(address) => Promise.all([...Array(10)].map(() => new Promise((resolve) => {
    const socket = new WebSocket(address);
    socket.onmessage = resolve;
    (window.viewers ??= []).push(socket) })))"""


def test_a_viewer_counts_once_and_in_a_crowd_updates_the_rest_by_a_button(site, device):
    viewer, rival, daily, addresses = device(PHONE), device(), Daily(site), []
    send(viewer, daily.enter(viewer), [daily.bank])
    viewer.page.on("websocket", lambda socket: addresses.append(socket.url))
    viewer.page.goto(daily.path, wait_until="networkidle")
    expect(viewer.page.locator(".daily-summary")).to_be_visible()
    [address] = [each for each in addresses if "leaderboard" in each]

    name = rival.sign_up()
    rival.page.evaluate(OPEN_VIEWERS, address)
    send(rival, daily.enter(rival), [daily.bank])
    expect(viewer.page.locator(".leaderboard")).to_contain_text(name)
    buttons = viewer.page.get_by_role("button", name="Update the rest")
    with viewer.page.expect_response("**/leaderboard*"):
        buttons.last.click()

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.contests import (
    BEFORE_A_HEARTBEAT,
    Race,
    click_twice,
    lose_next_answer,
    sql,
    wake_laptop,
)
from tests.e2e.tables import PHONE

SMALLEST_TEXT = """(bar) => Math.min(...[...bar.querySelectorAll('span, b, a')]
    .map((element) => parseFloat(getComputedStyle(element).fontSize)))"""


@pytest.fixture
def rival(device):
    return device()


@pytest.fixture
def race(site, table, rival):
    return Race(site, table, rival)


def bar(table):
    return table.page.locator(".rivals")


def message(table):
    return table.page.locator(".table-message")


def main(table):
    return table.page.locator("main")


def test_a_page_frozen_through_the_start_goes_to_the_table(race, table):
    table.page.goto(race.path)
    expect(main(table)).to_contain_text("2 of 8")
    table.page.evaluate("document.dispatchEvent(new Event('freeze'))")
    race.start()
    table.page.evaluate("document.dispatchEvent(new Event('resume'))")
    expect(table.page).to_have_url(re.compile("/games/"), **BEFORE_A_HEARTBEAT)
    expect(bar(table.ready()).get_by_role("timer")).to_have_text(re.compile(r"^(19|20):\d\d left"))


def test_a_lobby_and_a_table_that_sleep_through_the_end_show_the_result(race, table, rival):
    rival.page.goto(race.path)
    expect(main(rival)).to_contain_text("2 of 8")
    rival.page.evaluate("document.dispatchEvent(new Event('freeze'))")
    race.start().open_table(table).play([race.bank], by="keys").saved()
    expect(bar(table).locator(".me b")).to_have_text("1")
    race.close()
    wake_laptop(table, minutes=30)
    expect(message(table)).to_contain_text("You won the race.", **BEFORE_A_HEARTBEAT)
    rival.page.evaluate("document.dispatchEvent(new Event('resume'))")
    expect(main(rival)).to_contain_text("Guest 1 won the race.", **BEFORE_A_HEARTBEAT)
    expect(main(rival)).to_contain_text("You did not come to the table.")


def test_the_end_is_announced_survives_a_reload_and_stops_the_bar(race, table, rival):
    race.start().open_table(table)
    expect(bar(table)).to_contain_text("Guest 2")
    race.play(rival, race.bank)
    race.close(in_seconds=2)
    table.reload()
    expect(message(table)).to_contain_text("The race is overGuest 2 won the race.")
    assert violations(table.page) == []
    table.press("Play on")
    table.play([race.bank, "deal"], by="keys").saved().reload()
    expect(message(table)).to_contain_text("Your last 2 moves arrived too late to count.")
    expect(bar(table)).to_contain_text("Later moves do not count.")
    expect(bar(table).locator("li b")).to_have_text(["0", "1"])
    table.follow("Results")
    expect(main(table)).to_contain_text("Your last 2 moves arrived too late to count.")


def test_moves_that_miss_the_end_for_want_of_a_server_are_reported(race, table):
    race.start().open_table(table)
    expect(bar(table).get_by_role("timer")).to_be_visible()
    table.page.context.set_offline(True)
    table.page.keyboard.press("d")
    table.expect_moves(1)
    race.close()
    wake_laptop(table, minutes=21)
    expect(message(table)).to_contain_text("Time is upThe server cannot be reached.")
    table.page.context.set_offline(False)
    expect(message(table)).to_contain_text("Your last move arrived too late to count.")


def test_giving_up_fails_in_sight_and_then_ends_the_racers_part(race, table, rival):
    race.start().play(rival, race.bank)
    rival.post(f"{race.route}/rematch")
    race.open_table(table).follow("Standings")
    table.press("Give up")
    table.page.context.set_offline(True)
    table.press("Yes, give up")
    expect(table.dialog.get_by_role("alert")).to_contain_text("needs a connection")
    table.page.context.set_offline(False)
    expect(table.dialog.get_by_role("alert")).to_be_empty()
    table.press("Yes, give up")
    expect(main(table)).to_contain_text("You gave up.")
    expect(main(table)).not_to_contain_text("connection")

    race.open_table(table)
    expect(message(table)).to_contain_text("You gave up.")
    table.press("Play on")
    table.play([race.bank], by="keys").saved().reload()
    expect(bar(table).locator(".me")).to_have_text("You0gave up")
    table.page.goto("/races")
    table.page.wait_for_load_state("networkidle")
    expect(main(table)).not_to_contain_text("You are in a race")


def test_a_running_race_is_one_tap_from_any_page_and_device(site, device, rival):
    table, phone = device(), device(PHONE)
    phone.sign_in(table.sign_up())
    race = Race(site, table, rival).start()
    address = race.open_table(table).page.url
    expect(bar(table)).to_contain_text("Guest 2")
    expect(table.page.locator(".race-reminder")).to_have_count(0)
    table.page.locator(".brand").click()
    expect(table.page.locator(".race-reminder")).to_contain_text("Your race is running.")
    expect(table.page.get_by_role("button", name="Menu")).to_be_in_viewport(ratio=1)
    assert violations(table.page) == []
    table.press("Return to your race")
    expect(table.page).to_have_url(address)
    for path in ("/races", "/records"):
        phone.page.goto(path)
        phone.press("Return to your race")
        expect(phone.page).to_have_url(address)


def test_one_who_misses_the_rematch_gets_a_link_to_it_and_a_seat_in_the_next(site, device):
    late, *eager = device(), device(), device()
    race = Race(site, late, *eager).start()
    race.close()
    [rematch] = {racer.post(f"{race.route}/rematch")["id"] for racer in eager}
    begin = "UPDATE games_race SET deal_id = %s, starts_at = now() WHERE id = %s"
    sql(site, begin, Race(site, eager[0]).deal, rematch)
    late.page.goto(race.path)
    link = late.page.get_by_role("link", name="See the rematch")
    expect(link).to_have_attribute("href", f"/races/{rematch}")
    click_twice(late, "Join the next race")
    expect(main(late)).to_contain_text("1 of 8")
    expect(late.page.locator("td.name")).to_contain_text("Guest 1")


def test_a_guest_has_one_name_in_the_standings_and_the_replay(race, table, rival):
    race.start().play(rival, race.bank)
    race.close()
    table.page.goto(race.path)
    table.follow("Replay the game of Guest 2")
    expect(table.page.get_by_role("heading", level=1)).to_have_text("Guest 2 at Irmgard race")


def test_a_room_is_made_once_by_two_clicks_or_after_a_lost_answer(table):
    table.page.goto("/races")
    table.page.get_by_label("Time limit").select_option("5")
    lose_next_answer(table, "**/api/v1/races")
    click_twice(table, "Make a room")
    expect(main(table)).to_contain_text("Races need a connection.")
    click_twice(table, "Make a room")
    expect(main(table)).to_contain_text("5 minutes at most")
    assert len(table.api("me/races")["results"]) == 1


def test_a_stranger_whose_answer_and_cookie_are_lost_takes_one_seat(site, table, rival):
    race = Race(site, rival)
    table.page.goto(race.path)

    def lose_with_its_cookie(route):
        before = table.page.context.cookies()
        route.fetch()
        table.page.context.clear_cookies()
        table.page.context.add_cookies(before)
        route.abort()

    table.page.route("**/join", lose_with_its_cookie, times=1)
    table.press("Join the race")
    expect(table.page.get_by_label("Link to this race")).to_be_visible()
    expect(main(table)).to_contain_text("2 of 8")


def test_a_full_room_says_so_and_its_race_fits_a_phone(site, device):
    phone, ninth = device(PHONE), device()
    race = Race(site, phone)
    for _ in range(7):
        ninth.api("me")
        ninth.post(f"{race.route}/join")
        ninth.page.context.clear_cookies()
    ninth.page.goto(race.path)
    expect(main(ninth)).to_contain_text("This room is full")
    expect(ninth.page.get_by_role("button", name="Join the race")).to_have_count(0)

    expect(bar(race.start().open_table(phone)).locator("li")).to_have_count(8)
    for width, height, share_for_cards in [(360, 640, 0.65), (640, 360, 0.99), (640, 280, 0.99)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert violations(phone.page) == []
        assert bar(phone).evaluate(SMALLEST_TEXT) >= 13
        assert phone.page.locator(".table").bounding_box()["height"] >= share_for_cards * height
        for part in bar(phone).locator("li, a, [role=timer]").all():
            expect(part).to_be_in_viewport(ratio=1)

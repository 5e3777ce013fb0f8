"""Race now and challenges, as players meet them."""

import re
from contextlib import suppress

from playwright.sync_api import Error, expect

from games.pool.sealed import UNTIL_TAKEN
from tests.e2e.access import violations
from tests.e2e.contests import SealedDeal, click_twice, lose_next_answer, sql
from tests.e2e.tables import PHONE


def main(table):
    return table.page.locator("main")


def next_deal(site):
    """The next race gets this deal, on which nobody has run."""
    sql(site, "UPDATE games_deal SET sealed_until = now() WHERE sealed_until = %s", UNTIL_TAKEN)
    raced = "SELECT deal_id FROM games_race WHERE kind = 'now'"
    sql(site, f"UPDATE games_deal SET sealed_until = now() WHERE id IN ({raced})")
    deal = SealedDeal(site)
    sql(site, "UPDATE games_deal SET sealed_until = %s WHERE id = %s", UNTIL_TAKEN, deal.deal)
    return deal


def give_up(table, button="Give up", yes="Yes, give up"):
    table.follow("Standings")
    table.press(button)
    table.press(yes)


def test_a_lone_player_races_machines_and_is_the_next_players_ghost(site, device):
    deal, first, second = next_deal(site), device(PHONE), device()
    first.page.goto("/races")
    click_twice(first, "Five-minute sprint")
    expect(main(first)).to_contain_text(re.compile("Starting in.*Casual machine.*Steady machine"))
    bar = first.ready().page.locator(".rivals")
    assert len(first.api("me/races")["results"]) == 1
    first.play([deal.bank], by="keys").saved()
    expect(bar.locator(".me b")).to_have_text("1")
    expect(bar).to_contain_text(re.compile("lead|behind"))
    first.page.route("**/api/v1/races/*", lambda route: route.abort())
    expect(first.reload().page.locator(".rivals [role=timer]")).to_have_text(re.compile("^[0-5]:"))
    first.page.unroute("**/api/v1/races/*")
    assert violations(first.page) == []
    give_up(first)
    expect(main(first)).to_contain_text("machine won the race.")
    expect(main(first)).to_contain_text("Others may still race this deal")
    first.page.get_by_role("link", name="See it beside yours").first.click()
    expect(first.page.locator(".compared .card")).to_have_count(208)
    assert violations(first.page) == []

    second.page.goto("/races")
    second.press("Five-minute sprint")
    expect(main(second)).to_contain_text("(recorded)")


def test_two_who_ask_together_race_each_other(site, device):
    next_deal(site)
    ada, bob = device(), device(PHONE)
    names = [ada.sign_up(), bob.sign_up()]
    ada.page.goto("/races")
    bob.page.goto("/races")
    ada.press("Race now")
    expect(main(ada)).to_contain_text("Starting in")
    # However slow this machine is, the second still arrives in the countdown.
    later = "UPDATE games_race SET starts_at = now() + %s * interval '1 second' WHERE id = %s"
    race = ada.page.url.rpartition("/")[2]
    sql(site, later, 60, race)
    bob.press("Race now")
    expect(main(bob)).to_contain_text(names[0])
    sql(site, later, 0, race)
    for racer, rival in ((ada, names[1]), (bob, names[0])):
        # A push may have sent the page to the table already.
        with suppress(Error):
            racer.page.evaluate("document.dispatchEvent(new Event('resume'))")
        expect(racer.ready().page.locator(".rivals")).to_contain_text(rival)
    assert ada.faces() == bob.faces()


def test_friends_run_a_challenge_apart_and_see_where_they_parted(site, device):
    deal, host, friend = next_deal(site), device(), device(PHONE)
    host.page.goto("/races")
    lose_next_answer(host, "**/api/v1/challenges")
    host.press("Make a challenge")
    expect(main(host)).to_contain_text("Races need a connection.")
    click_twice(host, "Make a challenge")
    link = host.page.get_by_label("Link to this race").input_value()
    assert len(host.api("me/races")["challenges"]) == 1
    host.press("Start my run")
    host.ready().play([deal.bank, "deal"], by="keys").saved()
    give_up(host, "End my run", "Yes, end it")
    expect(main(host)).to_contain_text("Your result is 1 card")

    friend.page.goto(link)
    expect(main(friend)).to_contain_text("Guest 1 challenges you.")
    expect(main(friend)).not_to_contain_text("See it beside yours")
    assert violations(friend.page) == []
    friend.press("Start my run")
    expect(friend.ready().page.locator(".rivals")).to_contain_text("Guest 1 (recorded)")
    friend.play(["deal"], by="keys").saved()
    host.press("End the challenge now")
    host.press("Yes, end it")
    expect(host.dialog).to_contain_text("Somebody is in the middle of their run.")
    give_up(friend, "End my run", "Yes, end it")
    friend.follow("See it beside yours")
    expect(main(friend)).to_contain_text("The games parted at move 1")

    host.press("Yes, end it")
    expect(main(host)).to_contain_text("won the race.")
    expect(host.page.get_by_role("link", name="Play this deal")).to_be_visible()

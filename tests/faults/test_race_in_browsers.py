"""A race whose players' pages are served by different web processes."""

import pytest
from playwright.sync_api import expect

from games.pool.sealed import UNTIL_TAKEN
from tests.e2e.contests import BEFORE_A_HEARTBEAT, seed_with_an_ace


@pytest.fixture
def site(cluster):
    return cluster.webs[0]


def test_racers_on_two_processes_see_each_other_from_the_lobby_to_the_rematch(cluster, device):
    seed, bank = seed_with_an_ace()
    cluster.sql("DELETE FROM games_deal WHERE sealed_until = %s", UNTIL_TAKEN)
    spare = "INSERT INTO games_deal (variant, seed, sealed_until) VALUES ('irmgard', %s, %s)"
    cluster.sql(spare, seed, UNTIL_TAKEN)
    host, guest = device(), device(base_url=cluster.webs[1].url)
    host.page.goto("/races")
    host.press("Make a room")
    link = host.page.get_by_label("Link to this race").input_value()
    path = link.removeprefix(cluster.webs[0].url)
    guest.page.goto(path)
    guest.press("Join the race")
    expect(host.page.get_by_text("2 of 8")).to_be_visible(**BEFORE_A_HEARTBEAT)
    host.press("Start the race")
    assert host.ready().faces() == guest.ready().faces()
    assert guest.page.url.startswith(cluster.webs[1].url)

    guest.play([bank], by="keys")
    rival = host.page.locator(".rivals li").filter(has_text="Guest 2")
    expect(rival.locator("b")).to_have_text("1", **BEFORE_A_HEARTBEAT)
    for racer in (guest, host):
        racer.follow("Standings")
        racer.press("Give up")
        racer.press("Yes, give up")
        expect(racer.page.get_by_text("You gave up.")).to_be_visible()
    expect(guest.page.get_by_text("You won the race.")).to_be_visible(**BEFORE_A_HEARTBEAT)
    host.press("Rematch")
    guest.press("Join the rematch")
    expect(host.page.get_by_text("2 of 8")).to_be_visible(**BEFORE_A_HEARTBEAT)

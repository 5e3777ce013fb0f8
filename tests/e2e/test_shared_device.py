"""One player leaves a device and another comes."""

import json

from playwright.sync_api import expect

from tests.e2e.tables import eventually
from tests.players import PASSWORD


def test_signing_out_with_the_server_down_clears_every_tab_and_lasts(device, site):
    table = device(service_workers="allow")
    name = table.sign_up()
    table.open("/play/irmgard/1").play(["ce"]).saved()
    eventually(table, lambda: table.page.evaluate("navigator.serviceWorker.controller !== null"))
    stats, leaving = table.other_tab(), table.other_tab()
    stats.page.goto("/stats")
    expect(stats.page.locator("main")).to_contain_text("Played1")
    leaving.page.goto("/accounts/logout/", wait_until="networkidle")
    site.stop()
    leaving.press("Sign out")
    expect(leaving.page.locator("main")).to_contain_text("You are signed out on this device")
    for tab in (table, stats, leaving):
        expect(tab.page.locator("body")).not_to_contain_text(name)
    table.expect_moves(0)
    expect(stats.page.locator(".history")).to_have_count(0)

    site.start()
    assert table.api("me")["id"] is None


def test_signing_out_before_the_forms_script_has_come_still_clears_the_device(table):
    table.sign_up()
    table.open("/play/irmgard/1").play(["ce"]).saved()
    held = []
    table.page.route("**/account-forms-*.js", lambda route: held.append(route), times=1)
    table.page.goto("/accounts/logout/")
    eventually(table, lambda: held)
    table.press("Sign out")
    held[0].continue_()
    table.ready().expect_moves(0)
    assert table.api("me")["id"] is None
    assert '"ce"' not in json.dumps(table.page.context.storage_state(indexed_db=True))


def test_a_guests_games_stay_out_of_an_account_that_declines_them(device):
    name, table = device().sign_up(), device()
    # The server never hears of this game, so only the device can know to ask.
    table.page.route("**/api/v1/games", lambda route: route.abort())
    table.open("/play/irmgard/1").play(["ce"]).follow_in_header("Sign in")
    table.page.get_by_label("Name").fill(name)
    table.page.get_by_label("Password").fill(PASSWORD)
    table.page.locator("[name=guest_games][value=not_mine]").check()
    table.press("Sign in")
    expect(table.page.locator("#account")).to_have_text(name)
    table.page.unroute("**/api/v1/games")
    table.open("/play/irmgard/1").expect_moves(0)
    assert table.play(["gb"]).saved().logs() == [["gb"]]

    table.page.goto("/accounts/logout/", wait_until="networkidle")
    table.press("Sign out")
    table.ready().expect_moves(1)
    eventually(table, lambda: table.logs() == [["ce"]])


def test_deleting_a_guest_erases_their_games_from_the_device(table):
    table.open("/play/irmgard/1").play(["ce"]).saved()
    table.page.goto("/accounts/delete/")
    table.page.locator("main form button[type=submit]").click()
    expect(table.page.locator("#deleted")).to_have_count(1)
    storage = table.page.context.storage_state
    eventually(table, lambda: '"ce"' not in json.dumps(storage(indexed_db=True)))
    table.open("/").expect_moves(0)

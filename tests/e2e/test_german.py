from playwright.sync_api import expect

from tests.e2e.tables import eventually


def test_a_german_browser_plays_in_german_with_the_server_stopped(device, site):
    table = device(locale="de-AT", service_workers="allow").open()
    eventually(table, lambda: table.page.evaluate("navigator.serviceWorker.controller !== null"))
    site.stop()
    table.open("/play/irmgard/1").press("Tipp")
    expect(table.notices).to_contain_text("Tipp 1 von")
    table.play(["ce"])
    expect(table.page.locator("#moves")).to_have_text("1 Zug")
    table.page.keyboard.press("?")
    expect(table.dialog).to_contain_text("Zu einem anderen Stapel gehen")
    table.page.goto("/stats")
    expect(table.page.locator("main")).to_contain_text("Gespielt1Gewonnen0")


def test_the_app_asks_the_server_in_the_language_of_the_page(table):
    with table.page.expect_request("**/api/v1/me") as asked:
        table.open("/de/")
    assert asked.value.headers["accept-language"] == "de"


def test_the_menu_changes_the_language_and_keeps_the_game(table):
    table.open("/play/irmgard/1").play(["ce"]).press("Menu")
    table.press("Deutsch")
    expect(table.page.locator("#moves")).to_have_text("1 Zug")
    table.open("/")
    expect(table.page.locator(".deal-name")).to_have_text("Irmgard Nr. 1")

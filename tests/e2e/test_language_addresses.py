import pytest
from playwright.sync_api import expect

from tests.e2e.lines import SEED, WIN, resume_after
from tests.e2e.tables import PHONE, PHONE_ON_ITS_SIDE


def switch_to(page, language):
    page.locator('[aria-controls="more"]').click()
    page.get_by_role("link", name=language).click()


def test_a_german_browser_gets_the_german_address_and_back_still_leaves(device):
    table = device(PHONE, locale="de-AT")
    page, requested = table.page, []
    page.goto("/healthz")
    page.on("request", lambda request: requested.append(request.url))
    page.evaluate("location.assign('/play/gypsy/617?from=chat')")
    expect(table.ready().page).to_have_url("/de/play/gypsy/617")
    assert sum("from=chat" in url for url in requested) == 2
    page.go_back()
    expect(page).to_have_url("/healthz")


def test_the_switch_keeps_the_game_and_beats_the_browsers_language(device):
    table = device(PHONE, locale="de-DE").open("/de/play/irmgard/1")
    table.play(["ce"])
    faces, page = table.faces(), table.page
    switch_to(page, "English")
    expect(page).to_have_url("/play/irmgard/1")
    assert table.ready().faces() == faces
    page.goto("/stats")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.goto("/accounts/login/")
    switch_to(page, "Deutsch")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page).to_have_url("/accounts/login/")


def test_a_german_link_stays_german_but_only_the_home_page_is_remembered(table):
    page = table.page
    page.goto("/de/stats")
    expect(page.locator(".tabs a").first).to_have_attribute("href", "/de/stats/irmgard")
    expect(page.locator(".site [aria-current]")).to_have_attribute("aria-controls", "more")
    expect(table.open("/").page.locator("html")).to_have_attribute("lang", "en")
    table.open("/de/")
    page.evaluate("location.assign('/')")
    expect(table.ready().page).to_have_url("/de/")


def test_the_menus_switch_keeps_a_won_game_and_back_still_leaves(table):
    page = table.page
    resume_after(table, WIN)
    key = page.evaluate("history.state.key")
    page.goto("/healthz")
    table.open(f"/games/{key}")
    table.dialog.get_by_role("button", name="Close").click()
    table.press("Menu")
    table.press("Deutsch")
    expect(page).to_have_url(f"/de/play/irmgard/{SEED}")
    table.dialog.get_by_role("button", name="Schließen").click()
    page.wait_for_function("() => !history.state.dialog")
    assert page.evaluate("history.state.key") == key
    page.go_back()
    expect(page).to_have_url("/healthz")


def test_the_switch_never_leaves_the_site(table, site):
    address = f"{site.url}//127.0.0.1:1/"
    table.page.goto(address, wait_until="networkidle")
    table.follow_in_header("Deutsch")
    expect(table.page.locator("html")).to_have_attribute("lang", "de")
    assert table.page.url == address


@pytest.mark.parametrize("path", ["/", "/de/", "/fr/"])
def test_the_header_fits_one_line_of_a_small_phone(device, path):
    page = device(PHONE).open(path).page
    last = page.locator('[aria-controls="more"]').bounding_box()
    assert last["x"] + last["width"] <= 360
    assert page.locator(".site").bounding_box()["height"] <= 44


def test_where_there_is_no_header_the_menu_has_the_switch(device):
    table = device(PHONE_ON_ITS_SIDE).open("/play/gypsy/1")
    table.press("Menu")
    table.dialog.get_by_role("button", name="Deutsch").click()
    expect(table.page).to_have_url("/de/play/gypsy/1")

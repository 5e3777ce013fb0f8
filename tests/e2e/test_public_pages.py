import pytest
from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.tables import DESKTOP, PHONE, eventually
from tests.e2e.updates import legal_notice, wait_for_the_update

LAYOUT_SHIFT = """() => new Promise((done) => requestAnimationFrame(() => setTimeout(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({type: 'layout-shift', buffered: true});
    done(observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0));
})))"""


def installed(device, **options):
    table = device(PHONE, service_workers="allow", **options).open("/de/")
    eventually(table, lambda: table.page.evaluate("navigator.serviceWorker.controller !== null"))
    return table


def follow_more(page, link):
    page.locator('[aria-controls="more"]').click()
    page.get_by_role("link", name=link, exact=True).first.click()


@pytest.mark.parametrize(("kind", "path"), [(PHONE, "/de/"), (DESKTOP, "/")])
def test_the_table_fills_the_first_screen_and_nothing_jumps(device, kind, path):
    table, held = device(kind), []
    page, height = table.page, kind["viewport"]["height"]
    # Without its messages the app draws nothing, so the server's HTML is painted alone first.
    page.route("**/messages-first-*", lambda route: held.append(route))
    page.goto(path, wait_until="commit")
    page.wait_for_function("() => performance.getEntriesByType('paint').length > 0")
    assert page.locator("#about").bounding_box()["y"] == height
    eventually(table, lambda: held)
    held[0].continue_()
    page.unroute("**/messages-first-*")
    table.ready()
    box = page.locator(".play").bounding_box()
    assert box["y"] + box["height"] == page.locator("#about").bounding_box()["y"] == height
    assert page.evaluate(LAYOUT_SHIFT) < 0.01


def test_the_text_under_the_table_is_reached_by_its_link_and_never_by_playing(device):
    table = device(PHONE).open()
    page = table.page
    touch = page.context.new_cdp_session(page)
    for y in (400, 620):
        swipe = {"x": 180, "y": y, "yDistance": -200, "gestureSourceType": "touch"}
        touch.send("Input.synthesizeScrollGesture", swipe)
    assert page.evaluate("scrollY") == 0
    follow_more(page, "About the game")
    expect(page.get_by_role("link", name="Learn to play")).to_be_in_viewport()
    assert violations(page) == []
    page.get_by_role("link", name="Go to the cards").click()
    expect(page.locator(".site")).to_be_in_viewport()
    table.press("New")
    table.dialog.locator(".primary").first.click()
    expect(page.locator("#about")).to_have_count(0)


def test_without_javascript_the_pages_can_be_read_in_either_language(device):
    page = device(PHONE, java_script_enabled=False).page
    page.goto("/")
    expect(page.locator("h1")).to_be_in_viewport()
    page.get_by_role("link", name="Learn to play").click()
    page.get_by_role("link", name="Deutsch").click()
    expect(page.locator("h1")).to_have_text("So spielt man Irmgard")
    expect(page.get_by_role("img", name="Die offenen Karten")).to_have_count(7)


def test_after_one_visit_the_rules_and_the_switch_work_offline(device, site):
    table = installed(device, locale="de-DE")
    page = table.page
    site.stop()
    page.goto("/de/rules/gypsy?from=chat")
    expect(page.locator("h1")).to_have_text("So spielt man Gypsy")
    expect(page.locator(".picture").first).to_have_css("display", "grid")
    table.open("/de/play/gypsy/1")
    page.evaluate("location.assign('/records')")
    expect(page).to_have_url("/de/records")
    follow_more(page, "English")
    expect(page.locator("h1")).to_have_text("No connection")
    table.follow("Learn")
    page.locator('main a[href="/rules"]').click()
    expect(page.locator("h1")).to_have_text("How to play Irmgard")


def test_a_legal_notice_reaches_an_installed_app(device, site):
    table = installed(device)
    link = table.page.locator('a[href="/de/legal"]')
    expect(link).to_have_count(0)
    with legal_notice(site):
        wait_for_the_update(table)
        table.page.reload()
        expect(link).to_have_count(1)

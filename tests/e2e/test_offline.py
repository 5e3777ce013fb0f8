import json
import re

import pytest
from playwright.sync_api import expect

from games.engine.position import opening
from games.engine.variants import VARIANTS
from tests.e2e.lines import SEED, WIN, after, before_the_finish
from tests.e2e.tables import eventually
from tests.e2e.updates import legal_notice, wait_for_the_update

CACHED_PATHS = """async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map((request) => new URL(request.url).pathname) }"""


@pytest.fixture
def installed(device):
    """After one visit, with the service worker in control."""
    table = device(service_workers="allow").open()
    eventually(table, lambda: table.page.evaluate("navigator.serviceWorker.controller !== null"))
    return table


def test_the_app_can_be_installed_and_caches_nothing_personal(installed):
    page = installed.page
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    fields = json.loads(manifest["data"])
    assert (fields["start_url"], fields["display"]) == ("/", "standalone")
    for icon in fields["icons"]:
        assert page.request.get(manifest["url"].rpartition("/")[0] + "/" + icon["src"]).ok
    installed.sign_up()
    page.goto("/stats")
    cached = page.evaluate(CACHED_PATHS)
    pages = {re.sub("^/(de|fr)/", "/", path) for path in cached if "/static/app/" not in path}
    rules = {"/games", "/rules", *(f"/rules/{variant}" for variant in VARIANTS)}
    assert pages == {"/shell", "/", "/manifest.webmanifest", *rules}


def test_the_menu_says_that_offline_play_is_ready_only_where_it_is(installed, device):
    ready = "You can now play without a connection"
    installed.press("Menu")
    expect(installed.dialog).to_contain_text(ready)
    in_a_daily = installed.open(f"/games/{installed.post('daily/play')['id']}")
    without_worker = device().open()
    for table in (in_a_daily, without_worker):
        table.press("Menu")
        expect(table.dialog).to_contain_text("Privacy")
        expect(table.dialog).not_to_contain_text(ready)


def test_with_the_server_stopped_a_visitor_plays_and_later_ranks_once(installed, site):
    table, page = installed, installed.page
    site.stop()
    for variant in VARIANTS.values():
        assert table.open(f"/play/{variant.id}/{10**20}").shows(opening(variant, str(10**20)))
    table.open("/play/irmgard/1").press("Hint")
    expect(table.notices).to_contain_text("Hint 1")
    table.play(["ce"]).press("Undo")
    table.open(f"/play/irmgard/{SEED}").play(before_the_finish(), by="keys").press("Finish")
    expect(table.dialog).to_contain_text("when you are back online")
    expect(page.locator(".sync")).to_have_attribute("data-state", "waiting")

    tab = table.other_tab()
    for path, text in [
        ("/rules/gypsy", "How to play Gypsy"),
        ("/daily", "The daily needs a connection"),
        ("/play/irmgard/0", "Deal numbers start at 1"),
        ("/stats", "Played2Won1"),
    ]:
        tab.page.goto(path)
        expect(tab.page.locator("main")).to_contain_text(text)

    site.start()
    expect(table.dialog).to_contain_text("You would be rank")
    expect(tab.page.locator("main")).not_to_contain_text("You are offline")
    expect(tab.page.locator("main")).to_contain_text("Played2Won1")
    # An upload gives its age in whole seconds, and these two can begin within one.
    short, won = sorted(table.logs(), key=len)
    assert (short, len(won)) == (["ce", "undo"], len(WIN))


def test_offline_statistics_add_unsent_games_to_the_servers(installed, site):
    installed.open("/play/irmgard/1").play(["ce"]).saved()
    installed.page.goto("/stats")
    expect(installed.page.locator(".attendance")).to_be_visible()
    site.stop()
    installed.open("/play/irmgard/2").play(["deal"])
    installed.page.goto("/stats")
    expect(installed.page.locator("main")).to_contain_text(
        re.compile("You are offline.*Played2Won0")
    )
    expect(installed.page.locator(".history li")).to_have_count(2)


def test_the_daily_says_that_it_needs_a_connection_and_resumes(table, site, todays_line):
    table.page.goto("/daily")
    table.press("Start")
    table.ready().play(["deal"], by="keys").saved()
    site.stop()
    expect(table.notices).to_contain_text("needs a connection")
    table.page.keyboard.press("d")
    expect(table.page.locator("[data-state=turning]")).to_have_count(9)
    site.start()
    expect(table.page.locator("[data-state=turning]")).to_have_count(0)
    assert table.saved().logs() == [["deal", "deal"]]


def test_an_update_arrives_in_mid_game_and_the_game_survives(installed, site):
    installed.open("/play/irmgard/1").play(["ce", "deal"])
    with legal_notice(site):
        wait_for_the_update(installed)
        expect(installed.notices).to_contain_text("A new version is ready")
        with installed.page.expect_navigation():
            installed.press("Reload")
        assert installed.ready().shows(after("ce", "deal"))
        expect(installed.page.locator('a[href="/legal"]').first).to_be_attached()


def test_pages_that_need_the_server_say_so_and_open_when_it_is_back(installed, site):
    page = installed.page
    site.stop()
    for path, name in [("/privacy", "The privacy page"), ("/accounts/login/", "Signing in")]:
        page.goto(path)
        expect(page.locator("main")).to_contain_text(f"{name} needs a connection")
    installed.follow("Back to the table")
    installed.ready().follow_in_header("Records")
    expect(page.locator("h1")).to_have_text("No connection")
    site.start()
    expect(page.locator("h1")).to_contain_text("ecords")


def test_statistics_that_the_server_did_not_give_are_not_shown_as_zeros(table):
    table.sign_up()
    table.page.route("**/me/stats*", lambda route: route.fulfill(status=500))
    table.page.goto("/stats")
    main = table.page.locator("main")
    expect(main).to_contain_text("The server did not give its figures")
    expect(main).to_contain_text(re.compile(r"Played\WWon\W"))
    table.page.unroute("**/me/stats*")
    table.press("Try again")
    expect(main).to_contain_text("Played0Won0")


def test_an_installation_that_failed_is_tried_again_when_the_connection_is_back(device):
    table = device(service_workers="allow")
    fail_once = """navigator.serviceWorker.register = () => {
        delete navigator.serviceWorker.register;
        window.hasFailed = true;
        return Promise.reject(new TypeError('No connection.')) }"""
    table.page.add_init_script(fail_once)
    eventually(table.open(), lambda: table.page.evaluate("window.hasFailed"))
    table.page.context.set_offline(True)
    table.page.context.set_offline(False)
    eventually(table, lambda: table.page.evaluate("navigator.serviceWorker.controller !== null"))

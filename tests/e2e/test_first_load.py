"""A first visit downloads little, and the code that is left for later may fail to come."""

import gzip

import pytest
from playwright.sync_api import expect

from tests.e2e.tables import PHONE

BUDGET_BYTES = 55_000


@pytest.mark.parametrize(("path", "language"), [("/", "en"), ("/de/", "de"), ("/fr/", "fr")])
def test_the_first_playable_load_is_within_its_budget(device, path, language):
    page = device(PHONE, settings={"welcomed": False}).page
    responses = []
    page.on("response", lambda response: responses.append(response))
    page.goto(path, wait_until="networkidle")
    expect(page.locator(".card")).to_have_count(104)
    sizes = {response.url: len(gzip.compress(response.body())) for response in responses}
    [catalogue] = [address for address in sizes if "/messages-" in address]
    assert f"/messages-first-{language}-" in catalogue
    assert sum(sizes.values()) <= BUDGET_BYTES, sizes


@pytest.mark.parametrize("missing", ["**/keys-dialog-*.js", "**/messages-later-*"])
def test_a_dialog_that_cannot_be_downloaded_says_so_and_opens_after_a_reload(table, missing):
    table.page.route(missing, lambda route: route.abort())
    table.open("/play/irmgard/1").play(["ce"]).page.keyboard.press("?")
    expect(table.dialog).to_contain_text("This could not be loaded")
    table.page.unroute(missing)
    with table.page.expect_event("load"):
        table.dialog.get_by_role("button", name="Reload").click()
    table.ready().expect_moves(1)
    table.page.keyboard.press("?")
    expect(table.dialog).to_contain_text("Go to another pile")


def test_the_first_messages_are_asked_for_again_if_they_do_not_come(table):
    table.page.route("**/messages-first-*", lambda route: route.abort(), times=2)
    table.open().expect_moves(0)


def test_moves_made_offline_before_the_uploading_code_came_are_sent_later(table):
    table.open("/play/irmgard/1").page.context.set_offline(True)
    table.play(["ce", "deal"])
    expect(table.page.locator(".sync")).to_have_attribute("data-state", "waiting")
    table.page.context.set_offline(False)
    expect(table.page.locator(".sync")).to_have_attribute("data-state", "saved")


def test_uploading_code_that_cannot_be_downloaded_is_said_and_loses_no_move(table):
    table.page.route("**/transfers-*.js", lambda route: route.abort())
    table.open("/play/irmgard/1").play(["ce"])
    expect(table.page.locator(".notices")).to_contain_text("Part of this page could not be loaded")
    expect(table.page.locator(".sync")).to_have_attribute("data-state", "waiting")
    table.page.unroute("**/transfers-*.js")
    with table.page.expect_event("load"):
        table.page.get_by_role("button", name="Reload").click()
    table.ready().expect_moves(1)
    expect(table.page.locator(".sync")).to_have_attribute("data-state", "saved")


def test_a_dialog_on_the_home_page_comes_with_its_styles(table):
    table.open("/").page.keyboard.press("?")
    expect(table.dialog.locator(".keys div").first).to_have_css("display", "grid")

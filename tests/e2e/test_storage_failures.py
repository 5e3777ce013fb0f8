"""The table works when the browser's storage is denied, full or damaged."""

import pytest
from playwright.sync_api import expect

from tests.e2e.lines import after

DENIED = """for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
    Object.defineProperty(window, name, { get() { throw new DOMException('', 'SecurityError') } })
}"""
FULL = """Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {
    throw new DOMException('', 'QuotaExceededError') }"""
DAMAGE = """() => new Promise((done) => {
    localStorage['irmgard.identity'] = '{"id":';
    localStorage['irmgard.pool'] = '{"irmgard":7}';
    indexedDB.open('irmgard').onsuccess = ({ target }) => {
        const transaction = target.result.transaction('games', 'readwrite');
        const games = transaction.objectStore('games');
        games.getAll().onsuccess = ({ target: { result: [game] } }) => {
            games.put({ ...game, log: ['ce', 'ab9'] });
            games.put({ key: 'unreadable', log: 7, unsent: 1 }) };
        transaction.oncomplete = done } })"""


@pytest.mark.parametrize("failure", [DENIED, FULL], ids=["denied", "full"])
def test_a_game_that_the_device_cannot_store_is_played_and_kept_by_the_server(table, failure):
    table.page.add_init_script(failure)
    table.open("/play/irmgard/1").play(["ce", "i*"]).saved()
    expect(table.notices.get_by_text("not saved on this device")).to_have_count(1)
    table.reload().expect_moves(2)
    assert table.play(["gb"]).saved().logs() == [["ce", "i*", "gb"]]
    table.press("You")
    table.follow("Statistics")
    expect(table.page.locator("main")).to_contain_text("Played1Won0")


def test_damaged_games_are_reported_once_and_mended_from_the_server(table):
    table.open("/play/irmgard/1").play(["ce", "i*"]).saved().page.goto("/healthz")
    table.page.evaluate(DAMAGE)
    table.open("/").expect_moves(2)
    assert table.shows(after("ce", "i*"))
    expect(table.notices).to_contain_text("was damaged")
    table.press("Dismiss")
    expect(table.notices).not_to_contain_text("was damaged")
    assert table.reload().play(["gb"]).saved().logs() == [["ce", "i*", "gb"]]
    expect(table.notices).not_to_contain_text("was damaged")

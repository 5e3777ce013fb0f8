import pytest
from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.contests import click_twice, lose_next_answer
from tests.e2e.lines import SEED, WIN, after
from tests.e2e.tables import PHONE, eventually


@pytest.fixture
def watcher(device, table):
    """Is watching the table, whose "This deal" dialog is open."""
    table.open(f"/play/irmgard/{SEED}").play(WIN[:2], by="keys").press(f"Irmgard #{SEED}")
    click_twice(table, "Let others watch")
    watcher = device(PHONE).open(table.page.get_by_label("Link to watch").input_value())
    watcher.expect_moves(2)
    return watcher


def test_the_link_follows_its_player_until_a_sealed_game_ends_it(table, watcher):
    table.press("Play again")
    watcher.expect_moves(0)
    table.play(WIN[:1], by="keys")
    watcher.expect_moves(1)
    expect(table.page.get_by_role("button", name="Stop sharing")).to_be_visible()
    assert violations(table.page) == []

    table.open("/play/irmgard/1")
    expect(watcher.page.get_by_role("heading", level=1)).to_have_text("A guest at Irmgard #1")
    eventually(watcher, lambda: watcher.shows(after()))

    table.open(f"/games/{table.post('daily/play')['id']}")
    expect(table.page.locator(".sharing")).to_contain_text("Sharing has stopped")
    expect(watcher.page.locator(".watching")).to_contain_text("No longer shared")


def test_a_failure_to_stop_sharing_shows_only_while_it_is_true(table, watcher):
    table.page.context.set_offline(True)
    table.press("Stop sharing")
    expect(table.dialog).to_contain_text("Your link stays open")
    table.page.context.set_offline(False)
    expect(table.dialog).not_to_contain_text("Your link stays open")
    lose_next_answer(table, "**/me/watch", "DELETE")
    table.press("Stop sharing")
    expect(table.dialog).to_contain_text("Let others watch")
    expect(table.dialog).not_to_contain_text("connection")
    expect(watcher.page.locator(".watching")).to_contain_text("No longer shared")

from playwright.sync_api import expect

from tests.e2e.lines import DEAD_END, after, before_the_finish, resume_after
from tests.e2e.tables import eventually

HIDE = """(hidden) => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange'));
}"""


def test_the_hint_shows_on_the_cards_and_goes_on_to_the_next_best(table):
    table.open("/play/irmgard/1")
    hinted = []
    for place in (1, 2, 3, 4, 1):
        table.press("Hint")
        expect(table.notices).to_contain_text(f"Hint {place} of 4")
        expect(table.page.locator(".light")).to_have_count(1)
        hinted.append(table.page.locator("[data-mark=hinted]").get_attribute("data-card"))
    assert sorted(hinted[:4]) == ["AC", "AC", "QC", "TD"]
    assert table.moves == 0


def test_a_dead_end_is_announced_and_undo_leaves_it(table):
    *moves, last = [step["move"] for step in DEAD_END["steps"][:-1]]
    resume_after(table, moves, DEAD_END["seed"], DEAD_END["variant"]).play([last], by="keys")
    expect(table.notices).to_contain_text("Dead end")
    table.notices.get_by_role("button", name="Undo").click()
    expect(table.notices).not_to_contain_text("Dead end")


def test_one_undo_takes_back_a_move_with_its_followers_and_they_stay_back(device):
    table = device(settings={"autoBank": True}).open("/play/irmgard/1").play(["ce"])
    assert table.shows(after("ce", "i*"))
    table.saved().reload().press("Undo")
    assert table.saved().shows(after())
    assert table.logs() == [["ce", "i*", "undo", "undo"]]
    table.press("Redo")
    assert table.shows(after("ce", "i*"))


def test_closing_the_app_during_the_finish_records_exactly_one_win(device):
    table = device(reduced_motion="no-preference")
    resume_after(table, before_the_finish()).press("Finish")
    stats = table.other_tab()
    table.page.close()
    stats.page.goto("/stats")
    expect(stats.page.locator(".figures").first).to_contain_text("Played1Won1")
    eventually(stats, lambda: stats.api("me/stats")["won"] == 1)
    expect(stats.page.locator(".history li")).to_have_count(1)


def test_both_copies_of_a_card_light_up(table):
    table.open("/play/irmgard/1").play(["deal"])
    table.page.mouse.move(*table.point(1))
    twins = table.page.locator("[data-mark=twin]")
    assert [twin.get_attribute("data-card") for twin in twins.all()] == ["2H", "2H"]


def test_restart_is_apart_from_undo_and_the_old_game_can_be_resumed(table):
    table.open("/play/irmgard/1").play(["ce", "deal"]).saved()
    table.press("New")
    table.press("Restart this deal")
    table.expect_moves(0)
    assert table.shows(after())
    table.page.goto("/stats")
    table.page.get_by_role("link", name="Resume #1").click()
    assert table.ready().shows(after("ce", "deal"))
    table.page.goto("/stats")
    table.press("Retry #1")
    assert table.ready().shows(after())


def test_the_clock_stops_while_paused_or_hidden_and_can_be_hidden(table):
    page = table.page
    page.clock.install()
    table.open("/play/irmgard/1").play(["ce"])
    page.clock.fast_forward("10:00")
    page.keyboard.press("p")
    expect(page.locator(".table")).to_be_hidden()
    page.clock.fast_forward("30:00")
    table.press("Resume")
    page.evaluate(HIDE, True)
    page.clock.fast_forward("30:00")
    page.evaluate(HIDE, False)
    table.play(["i*"]).saved()
    assert 600 <= table.api("me/games")["results"][0]["elapsed"] < 1800
    table.press("Menu")
    table.press("Settings")
    page.get_by_label("Show the clock").uncheck()
    expect(page.get_by_role("timer")).to_have_count(0)


def test_the_devices_clock_does_not_change_the_daily(table):
    table.page.clock.install(time="2001-01-01")
    table.page.goto("/daily")
    expect(table.page.get_by_role("heading", level=1)).to_contain_text(
        table.api("daily/today")["day"][:4]
    )
    table.press("Start")
    expect(table.ready().page.get_by_role("timer")).to_contain_text("0:")


def test_a_first_visit_is_explained_once(device):
    table = device(settings={"welcomed": False}).open("/play/irmgard/1")
    expect(table.notices).to_contain_text("Move all 104 cards")
    table.play(["ce"]).saved().reload()
    expect(table.notices).not_to_contain_text("Move all 104 cards")

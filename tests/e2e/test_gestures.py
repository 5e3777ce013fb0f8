"""Each gesture does one thing, whatever the pointer, the keyboard or the length of a column."""

import pytest
from playwright.sync_api import expect

from games.engine.hint import hint
from games.engine.notation import format_move
from tests.e2e.lines import after, resume_after
from tests.e2e.tables import PHONE, eventually
from tests.e2e.test_input import ACE, TWO, quick_clicks

LOW_PHONE = PHONE | {"viewport": {"width": 640, "height": 280}}

# These moves pile 39 cards on the middle column.
LONG_SEED = "21"
LONG = """di fi hi deal ig bc deal ci di gd bg ib3 ab gb3 deal be be7 hf ih dc ic3 deal ge be fc cf2
ce3 he fe4 deal ah ai ha2 fc gb ig deal ce2 he deal gi4 ga ge ba ca ih deal de ad hb hc2 deal be ge
dh cd hg2 cg3 hf2"""

STORED_GAMES = """() => new Promise((done) => {
    indexedDB.open('irmgard').onsuccess = ({target: {result: db}}) => {
        db.transaction('games').objectStore('games').count().onsuccess = ({target}) => {
            db.close(); done(target.result) } } })"""
RANK_HEIGHTS = """(ranks) => ranks.map((rank) => rank.getBBox().height * rank.getScreenCTM().d)"""


def hinted_line(seed, length):
    position, line = after(seed=seed), []
    while len(line) < length and (moves := hint(position).moves):
        line.append(format_move(moves[0]))
        position = after(*line, seed=seed)
    return line


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_fold(table):
    box = table.page.locator("[data-pile=c4] .fold").first.bounding_box()
    table.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + 7)


def test_a_long_column_folds_and_a_tap_spreads_it(device):
    table = resume_after(device(LOW_PHONE), LONG.split(), LONG_SEED)
    position = after(*LONG.split(), seed=LONG_SEED)
    ranks = table.page.locator("[data-pile=c4] .index .rank")
    assert 0 < ranks.count() < len(position.columns[4].up)
    assert min(ranks.evaluate_all(RANK_HEIGHTS)) >= 10
    tap_fold(table)
    expect(ranks).to_have_count(len(position.columns[4].up))
    assert min(ranks.evaluate_all(RANK_HEIGHTS)) >= 10
    table.page.touchscreen.tap(*table.centre("stock"))
    expect(table.page.locator(".dimmer")).to_be_hidden()
    assert table.shows(position)
    assert table.notices.inner_text() == ""

    table.page.locator(".column").nth(4).press("ArrowUp")
    expect(table.page.locator(".dimmer")).to_be_visible()
    table.page.keyboard.press("Escape")
    expect(table.page.locator(".dimmer")).to_be_hidden()


def test_a_spread_column_closes_when_other_columns_change(device):
    table = resume_after(device(LOW_PHONE), LONG.split(), LONG_SEED)
    closed = table.piles()["c4"]
    tap_fold(table)
    assert table.piles()["c4"] != closed
    table.press("Undo")
    assert table.shows(after(*LONG.split()[:-1], seed=LONG_SEED))
    assert table.piles()["c4"] == closed


def test_a_run_can_be_dragged_out_of_a_spread_column(device):
    table = resume_after(device(LOW_PHONE), LONG.split(), LONG_SEED)
    target = table.point(8)
    tap_fold(table)
    table.drag(table.point(4, 3), target)
    assert table.shows(after(*LONG.split(), "ei3", seed=LONG_SEED))
    expect(table.page.locator(".dimmer")).to_be_hidden()


@pytest.mark.parametrize("height", [200, 280, 324])
def test_every_control_is_on_the_screen_in_a_low_window(device, height):
    table = device({"viewport": {"width": 640, "height": height}}).open("/play/irmgard/1")
    expect(table.page.get_by_role("button", name="Menu")).to_be_visible()
    for button in table.page.locator(":is(.controls, .status) button:visible").all():
        expect(button).to_be_in_viewport(ratio=0.99)
        assert button.bounding_box()["height"] >= 24


@pytest.mark.parametrize("by", ["tap", "keys"])
def test_the_hinted_card_makes_the_hinted_move(device, by):
    *line, hinted = hinted_line("10", 37)
    table = device(PHONE)
    # Without the coach's weights it is the plain hint, which here differs from a tap's own choice.
    table.page.route("**/*.bin", lambda route: route.abort())
    resume_after(table, line, "10").press("Hint")
    source = "abcdefghi".index(hinted[0])
    if by == "tap":
        table.page.touchscreen.tap(*table.point(source, int(hinted[2:] or 1)))
    else:
        table.page.keyboard.type(str(source + 1) * 2)
    assert table.shows(after(*line, hinted, seed="10"))


def test_enter_banks_the_card_that_ends_a_run(device):
    *line, bank = hinted_line("10", 31)
    table = resume_after(device(settings={"shortcuts": False}), line, "10")
    table.page.locator(".column").nth("abcdefghi".index(bank[0])).press("Enter")
    assert table.page.locator("[data-mark=held]").count() > 1
    table.page.locator(".bank").press("Enter")
    assert table.shows(after(*line, bank, seed="10"))


def test_hint_says_a_dismissed_dead_end_again(table):
    resume_after(table, hinted_line("4", 500), "4")
    expect(table.notices).to_contain_text("Dead end")
    table.press("Dismiss")
    expect(table.notices).not_to_contain_text("Dead end")
    table.press("Hint")
    expect(table.notices).to_contain_text("Dead end")


def test_a_right_click_banks_or_says_why_not(table):
    table.open("/play/irmgard/1").page.mouse.click(*table.point(2), button="right")
    expect(table.notices).to_contain_text("needs the jack of clubs")
    table.page.mouse.click(*table.point(ACE), button="right")
    assert table.shows(after("i*"))


@pytest.mark.parametrize("odd", [{"buttons": 0, "pressure": 0}, {"width": 0, "height": 0}])
def test_a_pointer_of_no_size_or_force_taps_and_drags(table, odd):
    table.open("/play/irmgard/1").page.evaluate(
        """(odd) => Object.entries(odd).forEach(([name, value]) =>
               Object.defineProperty(PointerEvent.prototype, name, {value}))""",
        odd,
    )
    table.page.mouse.click(*table.point(2))
    table.drag(table.point(ACE), table.point(TWO))
    assert table.shows(after("ce", "if"))
    # A screen reader presses the very centre of a column's button, far below its cards.
    table.page.mouse.click(*centre(table.page.locator(".column").nth(TWO)))
    assert table.spoken.startswith("Holding the ace of clubs")


def test_shortcuts_work_on_a_russian_keyboard(table):
    table.open("/play/irmgard/1")
    body = table.page.locator("body")
    body.dispatch_event("keydown", {"key": "\N{CYRILLIC SMALL LETTER VE}", "code": "KeyD"})
    assert table.shows(after("deal"))
    undo = {"key": "\N{CYRILLIC SMALL LETTER YA}", "code": "KeyZ", "ctrlKey": True}
    body.dispatch_event("keydown", undo)
    assert table.shows(after())


def test_a_touch_outside_a_sheet_or_the_headers_menu_only_closes_it(device):
    table = device(PHONE).open("/play/irmgard/1").play(["ce"], by="keys")
    page = table.page
    for point in (table.centre("stock"), centre(page.get_by_role("button", name="Undo"))):
        page.keyboard.press("w")
        expect(table.dialog).to_be_visible()
        page.touchscreen.tap(*point)
        expect(table.dialog).to_have_count(0)
    table.press("You")
    expect(page.get_by_role("link", name="Privacy")).to_be_visible()
    page.touchscreen.tap(*table.point(2))
    expect(page.get_by_role("link", name="Privacy")).to_be_hidden()
    assert table.moves == 1


def test_a_double_click_opens_a_sheet_and_deals_one_game(table):
    page = table.open("/play/irmgard/1").play(["ce"]).page
    quick_clicks(table, centre(page.get_by_role("button", name="New")), 2)
    expect(table.dialog).to_be_visible()
    quick_clicks(table, centre(page.get_by_role("button", name="Restart this deal")), 2)
    table.expect_moves(0)
    page.get_by_role("button", name="Pause at").dblclick()
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    eventually(table, lambda: page.evaluate(STORED_GAMES) == 2)


def test_a_slow_tap_on_a_lit_target_puts_the_cards_down(device):
    table = device(settings={"tap": "select"})
    table.page.clock.install()
    mouse = table.open("/play/irmgard/1").page.mouse
    mouse.click(*table.point(ACE))
    mouse.move(*table.point(TWO))
    mouse.down()
    table.page.clock.fast_forward(1000)
    mouse.up()
    assert table.shows(after("if"))


def test_suits_keep_their_colours_in_a_high_contrast_mode(device):
    page = device(forced_colors="active").open("/play/irmgard/1").page
    colour = "(card) => getComputedStyle(card).color"
    assert len({page.locator(f".suit-{suit}").first.evaluate(colour) for suit in "HS"}) == 2

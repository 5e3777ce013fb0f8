import pytest
from playwright.sync_api import expect

from games.engine.notation import format_move
from games.engine.rules import legal_moves
from tests.e2e.access import violations
from tests.e2e.lines import SEED, WIN, after, resume_after
from tests.e2e.tables import DESKTOP, PHONE, PHONE_ON_ITS_SIDE, TABLET

SIZES = {"phone": PHONE, "landscape": PHONE_ON_ITS_SIDE, "tablet": TABLET, "desktop": DESKTOP}

# These moves pile 30 cards on the middle column.
TALL_SEED = "8"
TALL = """ab ca cf fg2 deal he2 ie hf ib deal be ga ia ai3 deal ge ci deal he fg fc fi3 fd cf2
ga2 hb if4 bi2 deal be ce fh fe3 deal fb hc3 dh ia hi2 fh4 bf2 gb ia3 deal ai ab5
fa4 gf gh ge if2 deal ge hb deal ge he bf be"""


@pytest.mark.parametrize("size", SIZES)
def test_a_column_of_30_cards_fits_and_shows_each_rank_and_suit(device, size):
    table = resume_after(device(SIZES[size]), TALL.split(), TALL_SEED)
    window, piles = SIZES[size]["viewport"], table.piles()
    assert len(piles["c4"]) == 30
    felt = table.page.locator(".table").bounding_box()
    for card in (card for cards in piles.values() for card in cards):
        assert felt["x"] <= card["left"] < card["right"] <= felt["x"] + felt["width"]
        assert felt["y"] <= card["top"] < card["bottom"] <= felt["y"] + felt["height"]
    extent = "[document.body.scrollWidth, document.body.scrollHeight]"
    assert table.page.evaluate(extent) == [window["width"], window["height"]]

    ranks = table.page.locator("[data-pile=c4] .index .rank")
    glyphs = sorted((glyph.bounding_box() for glyph in ranks.all()), key=lambda box: box["y"])
    for glyph, cover in zip(glyphs[:-1], piles["c4"][1 - len(glyphs) :], strict=True):
        assert glyph["height"] >= 7
        assert glyph["y"] + glyph["height"] <= cover["top"] + 1


def test_a_run_can_be_taken_from_it_on_a_phone_on_its_side(device):
    table = device(PHONE_ON_ITS_SIDE, settings={"tap": "select"})
    resume_after(table, TALL.split(), TALL_SEED)
    legal = map(format_move, legal_moves(after(*TALL.split(), seed=TALL_SEED)))
    move = next(move for move in legal if move[0] == "e" and len(move) > 2)
    assert table.play([move], by="taps").shows(after(*TALL.split(), move, seed=TALL_SEED))


def test_only_the_top_two_cards_of_a_pile_are_painted_once_they_have_landed(device):
    table = device(reduced_motion="no-preference").open("/play/irmgard/1")
    painted = table.page.locator("[data-pile=stock] > :visible")
    expect(painted).to_have_count(2)
    for key, moves in (("d", 1), ("u", 2)):
        table.page.keyboard.press(key)
        table.expect_moves(moves)
        expect(painted).to_have_count(2)
        expect(table.page.locator("[data-pile^=c] > :not(:visible)")).to_have_count(0)


def test_court_figures_are_fetched_only_for_large_cards(device):
    def courts_fetched(kind):
        table, fetched = device(kind), []
        table.page.on("response", lambda r: "court-" in r.url and fetched.append(r.status))
        table.open("/play/irmgard/1").page.wait_for_load_state("networkidle")
        return fetched

    assert courts_fetched(PHONE) == []
    assert courts_fetched(DESKTOP) == [200] * 3


def test_settings_change_the_table_and_last(table):
    def look():
        style = "(card) => getComputedStyle(card).color"
        clubs, spades = (table.page.locator(f".suit-{s}").first.evaluate(style) for s in "CS")
        felt = table.page.locator(".play").evaluate("(e) => getComputedStyle(e).backgroundColor")
        return clubs == spades, table.centre("stock") > table.point(0), felt

    two_colours, stock_on_right, felt = table.open("/play/irmgard/1") and look()
    assert (two_colours, stock_on_right) == (True, True)
    table.press("Menu")
    table.press("Settings")
    for label in ("Four suit colours", "Left-handed layout", "Wine"):
        table.page.get_by_label(label).check()
    table.reload()
    assert look()[:2] == (False, False)
    assert look()[2] != felt


@pytest.mark.parametrize(
    ("kind", "theme"), [(PHONE, "light"), (DESKTOP, "dark")], ids=["phone", "dark"]
)
def test_no_page_breaks_wcag_or_scrolls_sideways(device, todays_line, kind, theme):
    table = device(kind, color_scheme=theme, settings={"welcomed": False})
    page = table.page

    def check(*paths):
        for path in paths:
            page.goto(path)
            expect(page.locator("main h1")).to_be_attached()
            page.wait_for_load_state("networkidle")
            assert violations(page) == [], path
            assert page.evaluate("document.body.scrollWidth") <= kind["viewport"]["width"], path

    check("/", "/daily", "/stats", "/accounts/login/", "/accounts/signup/", "/nothing")
    check("/accounts/password/reset/", "/archive", "/games", "/rules", "/daily/2020-01-01")
    table.sign_up("W" * 24 + theme)
    for _ in range(2):
        resume_after(table, WIN)
        expect(table.dialog).to_contain_text("You are rank")
    assert violations(page) == []
    table.open("/play/irmgard/1")
    for sheet in (["New"], ["Irmgard #1"], ["Menu"], ["Menu", "Settings"], ["Menu", "Keyboard"]):
        for button in sheet:
            table.press(button)
        expect(table.dialog).to_be_visible()
        assert violations(page) == [], sheet
        table.press("Close")
    check("/stats", f"/deals/irmgard/{SEED}", "/accounts/", "/accounts/email/", "/accounts/logout/")
    check("/accounts/password/change/")


@pytest.mark.parametrize("kind", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_archive_leaves_room_for_a_name(device, site, kind):
    site.python(
        "from datetime import date; from games.daily.schedule import ensure_daily;"
        "ensure_daily(date(2021, 3, 3))"
    )
    page = device(kind).page
    page.goto("/archive")
    name, row = (page.locator(part).first.bounding_box() for part in ("td.name", "tbody tr"))
    assert name["width"] > row["width"] / 3

"""Large cards, high contrast, forced colours, large text, animation speed and the celebration."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.contests import Race
from tests.e2e.lines import SEED, WIN, after, before_the_finish, resume_after
from tests.e2e.tables import PHONE, eventually

# The height of each face-up card's rank, stroke included, and of what shows of the card.
RANKS = """() => [...document.querySelectorAll('[data-pile^=c] .rank')].map((rank) => {
    const card = rank.closest('.card'), { top, height } = card.getBoundingClientRect();
    const tops = [...document.querySelectorAll(`[data-pile=${card.dataset.pile}]`)]
        .map((other) => other.getBoundingClientRect().top - top).filter((gap) => gap > 0);
    const stroke = rank.getAttribute('stroke-width') * rank.getScreenCTM().a;
    return { rank: rank.getBBox().height * rank.getScreenCTM().a + stroke,
             visible: Math.min(height, ...tops), covered: tops.length > 0 } })"""

# Text that leaves the window sideways, is cut off by a box around it, or lies over other text.
SPOILED_TEXT = """() => {
    const scope = document.querySelector('dialog[open]') ?? document.body;
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT), lines = [], faults = [];
    for (let node; (node = walker.nextNode()); ) {
        const parent = node.parentElement, text = node.data.trim(), range = new Range();
        if (!text || parent.closest('.unseen, .table, textarea, option')) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        if (getComputedStyle(parent.closest('thead') ?? parent).clipPath !== 'none') continue;
        range.selectNode(node);
        for (const { left, right, top, height } of range.getClientRects()) {
            const line = { text, left, right, top: top + height / 4, bottom: top + height * 0.75 };
            let cut = left < -1 || right > document.documentElement.clientWidth + 1, scroller;
            for (let box = parent; box !== document.body; box = box.parentElement) {
                const { overflowX, overflowY } = getComputedStyle(box);
                const edges = box.getBoundingClientRect();
                if (overflowX === 'visible' && !box.matches('button')) continue;
                cut ||= left < edges.left - 1 || right > edges.right + 1;
                if (overflowY === 'auto') scroller ??= box;
                else if (!scroller) cut ||= line.bottom > edges.bottom + 1;
            }
            if (cut) faults.push(`cut off: ${text}`);
            for (const other of lines.filter((each) => each.scroller === scroller)) {
                if (other.left < right - 1 && left < other.right - 1
                    && other.top < line.bottom && line.top < other.bottom)
                    faults.push(`${text} overlaps ${other.text}`);
            }
            if (!parent.closest('.sheet > h2')) lines.push({ ...line, scroller });
        }
    }
    if (scope.scrollWidth > scope.clientWidth + 1) faults.push('scrolls sideways');
    return faults }"""

# At moments throughout the celebration: how many cards are flying, and how many are out of sight.
CELEBRATION = """() => {
    const flights = document.getAnimations().filter(({ id }) => id === 'celebration');
    const [dialog, table] = ['dialog', '.table'].map((name) =>
        document.querySelector(name).getBoundingClientRect());
    const boxesAt = (time) => {
        for (const flight of flights) { flight.pause(); flight.currentTime = time }
        return flights.map(({ effect }) => effect.target.getBoundingClientRect());
    };
    const homes = boxesAt(0), boxes = [1500, 2500, 3500, 5000].flatMap(boxesAt);
    return { flying: boxesAt(3800).filter(({ x }, index) => x !== homes[index].x).length > 90,
        covered: boxes.filter((box) => box.right > dialog.left && box.bottom > dialog.top
            && box.top < dialog.bottom).length,
        outside: boxes.filter((box) => box.right > table.right + 9
            || box.bottom > table.bottom + 9).length } }"""

STYLE = "(element, name) => getComputedStyle(element)[name]"


def style(page, selector, name):
    return page.locator(selector).first.evaluate(STYLE, name)


def contrast(*colours):
    def luminance(colour):
        channels = [int(number) / 255 for number in re.findall(r"\d+", colour)[:3]]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


def ring_colours(page, selector):
    return re.findall(r"rgba?\(.*?\)", style(page, selector, "boxShadow"))


def open_review(table):
    findings = {"seq": 4, "moves": WIN[:4], "win": WIN, "done": True, "verdict": "lost"}
    findings |= {"last_winnable": 2, "first_lost": 3, "progress": 1, "solver_is_running": True}
    table.page.route("**/analysis", lambda route: route.fulfill(json=findings))
    resume_after(table, WIN[:4]).page.locator(".deal-name").click()
    table.dialog.locator("a[href*='/review/']").click()
    table.page.locator("main .primary").click()
    table.page.locator(".panel-tabs button").nth(3).click()
    expect(table.page.locator(".findings .pair")).to_be_visible()


@pytest.mark.parametrize(
    ("width", "height", "variant", "least"),
    [(360, 640, "irmgard", 23), (360, 640, "eternal-triangle", 20), (768, 1024, "irmgard", 46)],
)
def test_large_ranks_fill_what_shows_of_each_card(device, width, height, variant, least):
    table = device(PHONE | {"viewport": {"width": width, "height": height}})
    page = resume_after(table, ["deal"], "3", variant).page
    usual = max(card["rank"] for card in page.evaluate(RANKS))
    table.press("Large print")
    page.get_by_label("Large cards").check()
    expect(page.locator(".index")).to_have_count(0)
    cards = page.evaluate(RANKS)
    assert min(card["rank"] for card in cards) >= least > 1.4 * usual
    for card in cards:
        assert (0.8 if card["covered"] else 0.48) < card["rank"] / card["visible"] < 1


def test_large_cards_are_offered_at_once_and_then_drawn_from_the_start(device):
    table, fetched = device(PHONE, settings={"welcomed": False}), []
    page = table.page
    page.on("request", lambda request: fetched.append(request.url))
    table.open("/play/irmgard/1")
    expect(page.get_by_role("button", name="Large print")).to_be_in_viewport(ratio=1)
    assert not re.search("large-deck|accessibility|settings-dialog", " ".join(fetched))
    table.press("Large cards")
    expect(page.locator(".index")).to_have_count(0)
    page.add_init_script("""new MutationObserver(() => {
        window.sawUsualCards ||= document.querySelector('.index') !== null
    }).observe(document, { childList: true, subtree: true })""")
    table.reload().play(["ce"])
    assert page.evaluate("sawUsualCards") is False
    open_review(table)
    assert page.evaluate("sawUsualCards") is False


def test_djangos_pages_have_the_settings_before_the_apps_script_runs(device):
    page = device(settings={"textSize": "200", "contrast": "high", "theme": "dark"}).page
    page.route("**/main-*.js", lambda route: route.abort())
    page.goto("/accounts/login/")
    assert style(page, "body", "fontSize") == "32px"
    assert style(page, "body", "backgroundColor") == "rgb(0, 0, 0)"


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_high_contrast_follows_the_device_and_reaches_7_to_1(device, theme):
    table = device(PHONE, color_scheme=theme, contrast="more", settings={"fourColour": True})
    page = resume_after(table, ["deal", "deal"], "1").page
    table.press("Hint")
    papers = {
        front.evaluate(STYLE, "backgroundColor") for front in page.locator(".front:visible").all()
    }
    inks = {style(page, f".suit-{suit}", "color") for suit in "CDHS"}
    assert len(inks) == 4
    assert len(papers) >= 3
    assert min(contrast(ink, paper) for ink in inks for paper in papers) >= 7
    page.keyboard.press("ArrowRight")
    focus = [style(page, ".pile:focus", "outlineColor"), *ring_colours(page, ".pile:focus")]
    for ring in (ring_colours(page, "[data-mark=hinted] > *"), ring_colours(page, ".light"), focus):
        for ground in (*papers, style(page, ".play", "backgroundColor")):
            assert max(contrast(band, ground) for band in ring) >= 7
    table.press("Large print")
    expect(table.dialog).to_be_visible()
    assert violations(page, "wcag2aaa") == []
    for path in ("/play/irmgard/1", "/stats", "/rules", "/accounts/signup/"):
        page.goto(path, wait_until="networkidle")
        assert violations(page, "wcag2aaa") == [], path


def test_forced_colours_keep_suits_places_marks_and_choices_apart(device):
    table = device(PHONE, forced_colors="active", color_scheme="dark").open("/play/irmgard/1")
    page = table.page
    table.press("Hint")
    canvas, paper = (style(page, part, "backgroundColor") for part in ("body", ".front"))
    red, black = (style(page, f".suit-{suit}", "color") for suit in "HS")
    assert red != black
    assert min(contrast(red, paper), contrast(black, paper), contrast(canvas, paper)) >= 7
    assert style(page, ".slot", "borderStyle") == "dashed"
    assert max(contrast(band, canvas) for band in ring_colours(page, ".light")) >= 7
    assert style(page, ".controls button", "borderStyle") == "solid"
    table.press("Large print")
    chosen = style(page, ".choice label:has(:checked)", "backgroundColor")
    assert contrast(chosen, style(page, "dialog", "backgroundColor")) >= 3


@pytest.mark.parametrize(("source", "locale"), [("setting", "de-DE"), ("browser", "en-GB")])
def test_at_200_percent_no_text_is_cut_off_or_overlaps(device, site, source, locale):
    chosen = {"textSize": "200"} if source == "setting" else {}
    table = device(PHONE, locale=locale, settings=chosen | {"tap": "select"})
    page, faults = table.page, {}
    if source == "browser":
        fonts = {"fontSizes": {"standard": 32, "fixed": 26}}
        page.context.new_cdp_session(page).send("Page.setFontSizes", fonts)

    def check(name):
        page.wait_for_load_state("networkidle")
        assert style(page, "body", "fontSize") == "32px"
        faults[name] = page.evaluate(SPOILED_TEXT)

    table.open("/play/irmgard/1").play(["ce"], by="taps")
    assert table.shows(after("ce"))
    for button in (".deal-name", ".controls > button"):
        for opener in page.locator(button).all():
            opener.click()
            expect(table.dialog).to_be_visible()
            check(opener.text_content())
            page.keyboard.press("Escape")
    Race(site, table, device()).start().open_table(table)
    expect(page.locator(".rivals")).to_be_visible()
    check("race")
    open_review(table)
    check("review")
    resume_after(table, WIN)
    expect(table.dialog.locator(".rank b")).to_be_visible()
    check("win")
    pages = "/ /daily /races /stats /records /rules /games /archive /privacy /accounts/signup/"
    for path in (*pages.split(), f"/deals/irmgard/{SEED}"):
        page.goto(path)
        expect(page.get_by_role("heading", level=1).first).to_be_attached()
        check(path)
    assert [f"{name}: {fault}" for name, found in faults.items() for fault in found] == []


def test_a_sign_up_is_confirmed_at_the_table_until_the_next_move(device):
    table = device(PHONE, settings={"textSize": "200"})
    name = table.sign_up()
    expect(table.notices).to_contain_text(f"You are signed in as {name}.")
    table.ready().play(["deal"], by="keys")
    expect(table.notices).not_to_contain_text("signed in")


def test_the_chosen_speed_wins_over_the_devices_wish(device):
    table = device(reduced_motion="reduce").open("/play/irmgard/1")
    table.press("Large print")
    speeds = table.page.get_by_role("group", name="Speed of the cards")
    for name, time in [("Slow", 0.484), ("Fast", 0.11), ("No animation", 0), ("Automatic", 0)]:
        speeds.get_by_label(name).check()
        assert style(table.page, ".card", "transitionDuration") == f"{time}s"
    table.page.emulate_media(reduced_motion="no-preference")
    expect(table.page.locator(".card").first).to_have_css("transition-duration", "0.22s")


def test_the_win_dialog_covers_no_card_of_the_celebration(device):
    table = device(PHONE, reduced_motion="no-preference")
    page = table.page
    # A busy machine could otherwise miss the whole celebration.
    page.add_init_script("""const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
            const animation = animate.apply(this, given);
            if (animation.id === 'celebration') animation.pause();
            return animation }""")
    resume_after(table, before_the_finish()).press("Finish")
    expect(page.get_by_role("button", name="New game")).to_be_focused()
    in_full_view = {"flying": True, "covered": 0, "outside": 0}
    for width, height in [(360, 640), (640, 360), (768, 1024), (1440, 900)]:
        page.set_viewport_size({"width": width, "height": height})
        eventually(table, lambda: page.evaluate(CELEBRATION) == in_full_view)
    assert violations(page) == []

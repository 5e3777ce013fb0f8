import random

from playwright.sync_api import expect

from games.engine.notation import UNDO, DealRow
from games.engine.rules import legal_moves
from tests.e2e.lines import after, resume_after
from tests.e2e.tables import PHONE, eventually
from tests.vectors import winning_line

# Seed 1 opens 4C JS QC 4H KD 2H TD 8S AC. Its ace can be banked or go on the two.
ACE, TWO = 8, 5


def touch(table, points):
    """One finger, down at the first point and up at the last."""
    session = table.page.context.new_cdp_session(table.page)
    kinds = ["touchStart", *["touchMove"] * (len(points) - 1)]
    # Stamped, so that the gesture's speed does not depend on the machine's.
    now = table.page.evaluate("Date.now() / 1000")
    for step, (kind, (x, y)) in enumerate(zip(kinds, points, strict=True)):
        event = {"type": kind, "touchPoints": [{"x": x, "y": y}], "timestamp": now + step / 50}
        session.send("Input.dispatchTouchEvent", event)
    end = {"type": "touchEnd", "touchPoints": [], "timestamp": now + len(points) / 50}
    session.send("Input.dispatchTouchEvent", end)


def quick_clicks(table, point, count):
    session = table.page.context.new_cdp_session(table.page)
    now = table.page.evaluate("Date.now() / 1000")
    for step, kind in enumerate(["mousePressed", "mouseReleased"] * count):
        where = {"x": point[0], "y": point[1], "button": "left", "clickCount": step // 2 + 1}
        held = {"buttons": 1, "force": 0.5} if kind == "mousePressed" else {}
        session.send(
            "Input.dispatchMouseEvent", {"type": kind, "timestamp": now + step / 25} | where | held
        )


def test_a_tap_makes_the_best_move(table):
    table.open("/play/irmgard/1")
    table.page.mouse.click(*table.point(ACE))
    table.page.mouse.click(*table.point(2))
    assert table.shows(after("i*", "ce"))


def test_after_an_undo_a_tap_offers_the_other_places(device):
    table = device(PHONE).open("/play/irmgard/1")
    table.page.touchscreen.tap(*table.point(ACE))
    table.press("Undo")
    table.page.wait_for_timeout(350)
    table.page.touchscreen.tap(*table.point(ACE))
    expect(table.page.locator(".light")).to_have_count(2)
    table.page.touchscreen.tap(*table.point(TWO))
    assert table.shows(after("if"))


def test_a_long_press_picks_up(table):
    table.open("/play/irmgard/1").page.mouse.move(*table.point(ACE))
    table.page.mouse.down()
    expect(table.page.locator(".light")).to_have_count(2)
    table.page.mouse.up()
    table.page.mouse.click(*table.point(TWO))
    assert table.shows(after("if"))


def test_in_the_daily_an_ambiguous_tap_selects(table, todays_line):
    seed = winning_line(long_seed=True)[0]
    for length in range(len(todays_line)):
        moves = [
            m
            for m in legal_moves(after(*todays_line[:length], seed=seed))
            if not isinstance(m, DealRow)
        ]
        grips = [(move.source, getattr(move, "count", 1)) for move in moves]
        if ambiguous := [grip for grip in grips if grips.count(grip) > 1]:
            break
    table.page.goto("/daily")
    table.press("Start")
    table.ready().play(todays_line[:length], by="keys")
    table.page.mouse.click(*table.point(*ambiguous[0]))
    expect(table.page.locator(".light")).to_have_count(grips.count(ambiguous[0]))
    assert table.moves == length


def test_a_drag_lights_its_targets_and_forgives_a_near_miss(table):
    table.open("/play/irmgard/1")
    x, y = table.point(TWO)
    table.page.mouse.move(*table.point(ACE))
    table.page.mouse.down()
    table.page.mouse.move(x + 85, y + 300, steps=3)
    expect(table.page.locator(".light")).to_have_count(2)
    table.page.mouse.up()
    assert table.shows(after("if"))
    expect(table.page.locator(".light")).to_have_count(0)


def test_a_refused_move_says_why_and_the_card_goes_back(table):
    table.open("/play/irmgard/1").play(["i*"])
    home = table.point(0)
    for end, why in [
        (table.point(1), "4 of clubs cannot go on the jack of spades"),
        (table.point(ACE), "A space takes only a king"),
        (table.centre("bank"), "needs the 3 of clubs"),
    ]:
        table.drag(home, end)
        expect(table.notices).to_contain_text(why)
        assert table.point(0) == home
    table.page.mouse.click(*table.point(4, 3))
    expect(table.notices).to_contain_text("face-down card")
    assert table.shows(after("i*"))


def test_a_double_or_triple_tap_deals_one_row_and_moves_one_card(table):
    table.open("/play/irmgard/1")
    quick_clicks(table, table.point(2), 3)
    quick_clicks(table, table.centre("stock"), 3)
    assert table.shows(after("ce", "deal"))


def test_a_shaky_tap_is_a_tap_and_a_drag_scrolls_nothing(device):
    table = device(PHONE).open("/play/irmgard/1")
    x, y = table.point(ACE)
    touch(table, [(x, y), (x - 6, y + 8), (x - 4, y + 16)])
    table.expect_moves(1)
    (x, y), (to_x, to_y) = table.point(2), table.point(4)
    touch(table, [(x, y), (x, y + 60), (x, y + 300), (to_x, to_y + 200)])
    table.expect_moves(2)
    assert table.shows(after("i*", "ce"))
    assert table.page.evaluate("[scrollY, visualViewport.offsetTop]") == [0, 0]


def test_after_100_fast_inputs_the_screen_equals_the_state(device):
    table = device(reduced_motion="no-preference").open("/play/irmgard/1")
    dice = random.Random(1)
    for _ in range(150):
        if dice.random() < 0.5:
            table.page.keyboard.press(dice.choice("duurb123456789"))
        else:
            table.page.mouse.click(dice.uniform(40, 1130), dice.uniform(60, 300))
    table.page.keyboard.press("Escape")
    (log,) = table.saved().logs()
    standing = []
    for entry in log:
        standing.pop() if entry == UNDO else standing.append(entry)
    assert table.moves == len(log) > 15
    eventually(table, lambda: not table.page.evaluate("document.getAnimations().length"))
    assert table.shows(after(*standing))
    drawn = table.piles()
    assert [card["top"] for pile in sorted(drawn) for card in drawn[pile]] == [
        card["top"] for pile, cards in sorted(table.reload().piles().items()) for card in cards
    ]


def test_dealing_can_ask_first(device):
    table = device(settings={"confirmDeal": True}).open("/play/irmgard/1")
    table.page.keyboard.press("d")
    table.press("Keep looking")
    assert table.moves == 0
    table.page.keyboard.press("d")
    table.press("Deal anyway")
    assert table.shows(after("deal"))


def test_piles_are_buttons_that_say_what_they_hold(table):
    page = table.open("/play/irmgard/1").page
    page.get_by_role("button", name="Column 3: 2 face down, queen of clubs").focus()
    for key in ("Enter", "ArrowRight", "ArrowRight", "Space"):
        page.keyboard.press(key)
    assert table.spoken == "Column 3: king of clubs. Column 5: queen of clubs."
    stock = page.get_by_role("button", name="Stock: 9 rows left, the last skips columns 1 and 9")
    stock.dispatch_event("click")
    assert table.shows(after("ce", "deal"))
    page.keyboard.press("?")
    expect(table.dialog).to_contain_text("Deal a row")


def test_motion_is_smooth_unless_reduced(device):
    flying = """() => { document.dispatchEvent(new KeyboardEvent('keydown', {key: 'd'}));
                        return document.getAnimations().length }"""
    assert device().open("/play/irmgard/1").page.evaluate(flying) == 0
    lively = device(reduced_motion="no-preference", settings={"sound": True})
    resume_after(lively, ["ce"], seed="1")
    lively.page.evaluate("""() => { window.flights = 0;
        addEventListener('transitionrun', (event) => flights += event.target.matches('.card')) }""")
    assert lively.page.evaluate(flying) > 0
    eventually(lively, lambda: lively.page.evaluate("flights") >= 9)
    assert lively.shows(after("ce", "deal"))

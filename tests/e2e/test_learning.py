import pytest
from playwright.sync_api import expect

from games.journey.levels import levels, proofs
from tests.e2e.learning import GUIDE, LESSONS, press_by_key, says, try_moves
from tests.e2e.lines import resume_after
from tests.e2e.tables import PHONE

FIRST, SECOND = levels()[:2]


@pytest.fixture
def newcomer(device):
    return device(PHONE, settings={"welcomed": False})


def guide_says(table, text):
    expect(table.page.locator(".guide")).to_contain_text(text)


def test_a_first_visit_deals_the_easy_game_but_a_link_deals_its_own(newcomer, device):
    expect(newcomer.open().page.locator(".deal-name")).to_contain_text(f"#{FIRST.seed}")
    expect(newcomer.notices).to_contain_text("New to this game?")
    expect(newcomer.play(["ab"]).notices).not_to_contain_text("New to this game?")
    linked = device(settings={"welcomed": False}).open("/play/irmgard/617")
    expect(linked.page.locator(".deal-name")).to_contain_text("#617")


def test_the_guide_leads_by_taps_survives_a_reload_and_lets_go(newcomer):
    page = newcomer.open().page
    newcomer.press("Show me how")
    for number, (column, count) in enumerate([(0, 1), (5, 1), (6, 1), (6, 1), (3, 2)], 1):
        guide_says(newcomer, f"Step {number} of 7")
        page.wait_for_timeout(460)
        page.touchscreen.tap(*newcomer.point(column, count))
    guide_says(newcomer.saved().reload(), "Step 6 of 7")
    guide_says(newcomer.play(["deal"], by="taps"), "The last row is short")
    newcomer.press("Next")
    press_by_key(newcomer, "Play on")
    expect(page.locator(".guide")).to_have_count(0)
    assert newcomer.saved().logs() == [GUIDE]
    guide_says(newcomer.play(["deal"] * 7, by="keys"), "The next row is the last")
    press_by_key(newcomer, "Got it")
    expect(page.locator(".guide")).to_have_count(0)


def test_the_guide_explains_a_refusal_follows_undo_and_can_be_skipped(table):
    guide_says(table.open("/learn/guide"), "Step 1 of 7")
    table.page.keyboard.press("d")
    expect(table.notices).to_contain_text("first follow the guide")
    table.page.keyboard.press("5")
    expect(table.notices).to_contain_text("It needs the 10 of diamonds or the 10 of hearts")
    guide_says(table.play(GUIDE[:2], by="keys"), "Step 3 of 7")
    table.press("Undo")
    guide_says(table, "Step 2 of 7")
    table.press("Skip the guide")
    table.play(["deal"], by="keys")


def test_every_lesson_can_be_solved_and_a_wrong_move_is_explained(table):
    table.open("/lessons/1").page.keyboard.press("d")
    says(table, "not the answer")
    for number, positions in enumerate(LESSONS.values(), 1):
        table.page.wait_for_url(f"**/lessons/{number}")
        for index, position in enumerate(positions, 1):
            expect(table.page.locator(".viewer > header")).to_contain_text(f"{index} of 3")
            says(try_moves(table.ready(), position["line"], by="keys"), "Your chance of winning")
            table.page.locator(".exercise .gold").press("Enter")
    table.page.wait_for_url("**/journey")
    table.follow("Learn")
    expect(table.page.get_by_text("Done ✓")).to_have_count(5)


def test_a_win_earns_stars_that_follow_the_player_and_offers_the_next_deal(table, device):
    line = proofs()[FIRST.seed]
    name = table.sign_up()
    resume_after(table, line[:-1], FIRST.seed).play(line[-1:])
    expect(table.dialog.get_by_role("img", name="3 stars")).to_be_visible()
    table.saved().press("Play deal 2")
    table.page.wait_for_url(f"**/play/irmgard/{SECOND.seed}")

    phone = device(PHONE)
    phone.sign_in(name)
    phone.page.goto("/journey")
    expect(phone.page.locator("#total-stars")).to_have_text("3 of 300 stars")
    expect(phone.page.locator(".levels a").last).to_be_in_viewport(ratio=1)
    phone.follow("Deal 1: 3 stars")
    expect(phone.page.locator(".leaderboard")).to_contain_text(name)
    expect(phone.page.locator(".lede")).to_contain_text(f"Par is {FIRST.par} moves")


def test_the_header_offers_five_places(newcomer):
    places = newcomer.open().page.locator(".site nav").locator("a:visible, button:visible")
    expect(places).to_have_text(["Play", "Daily", "Learn", "Race", "You"], use_inner_text=True)

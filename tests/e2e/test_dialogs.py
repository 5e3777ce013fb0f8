"""Dialogs and messages: Back, the focus, what they cover, and what they say."""

from playwright.sync_api import expect

from tests.e2e.lines import after, before_the_finish, resume_after
from tests.e2e.tables import PHONE, eventually


def settled(table):
    """Waits until the history entry of a closed dialog has gone."""
    eventually(table, lambda: table.page.evaluate("navigation.currentEntry.index") == 1)


def arrive_from_the_rules(table):
    table.page.goto("/rules")
    return table.open("/play/irmgard/1").page


def test_back_closes_a_dialog_and_then_leaves_the_page(table):
    page = arrive_from_the_rules(table)
    table.press("Menu")
    table.press("Settings")
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    page.wait_for_function("() => history.state.dialog")
    page.go_back()
    expect(table.dialog).to_have_count(0)
    assert table.shows(after())
    page.go_back()
    expect(page).to_have_url("/rules")


def test_a_dialog_that_ends_otherwise_leaves_no_step_in_the_history(table):
    page = arrive_from_the_rules(table)
    table.press("Menu")
    table.press("Close")
    settled(table)
    table.press("Menu")
    table.reload()
    settled(table)
    table.press("New")
    page.get_by_label("Or a deal number").fill("2")
    table.press("Deal it")
    settled(table)
    table.press("Menu")
    table.follow("Statistics")
    expect(page).to_have_url("/stats/irmgard")
    page.go_back()
    expect(page).to_have_url("/play/irmgard/2")
    assert table.ready().shows(after(seed="2"))
    page.go_back()
    expect(page).to_have_url("/rules")


def test_the_focus_goes_to_the_table_when_what_had_it_is_gone(device):
    table = device(settings={"welcomed": False}).open("/play/irmgard/1")
    page, first_column = table.page, table.page.locator(".column").first
    page.get_by_role("button", name="Dismiss").press("Enter")
    expect(first_column).to_be_focused()
    page.keyboard.press("p")
    page.get_by_role("button", name="Resume").press("Enter")
    expect(first_column).to_be_focused()
    menu = page.get_by_role("button", name="Menu")
    menu.press("Enter")
    page.get_by_role("button", name="Settings").press("Enter")
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu).to_be_focused()
    page.get_by_role("button", name="New").press("Enter")
    page.get_by_role("button", name="Random deal").press("Enter")
    expect(table.dialog).to_have_count(0)
    expect(first_column).to_be_focused()


def test_with_shortcuts_off_nothing_names_one(device):
    table = device(settings={"shortcuts": False})
    *line, last = before_the_finish()
    resume_after(table, line).play([last])
    assert table.spoken.endswith("The Finish button will bank the rest.")
    expect(table.page.locator("[aria-keyshortcuts], [title$=')']")).to_have_count(0)
    table.press("Menu")
    table.press("Keyboard")
    expect(table.dialog).to_contain_text("Go to another pile")
    expect(table.dialog).not_to_contain_text("Deal a row")


def test_a_hint_covers_no_control_and_the_close_button_stays_in_view(device):
    table = device(PHONE | {"viewport": {"width": 320, "height": 568}}).open("/play/irmgard/1")
    table.press("Hint")
    message, felt = (table.page.locator(part).bounding_box() for part in (".passing", ".table"))
    assert felt["y"] + felt["height"] / 2 < message["y"]
    assert message["y"] + message["height"] <= felt["y"] + felt["height"]
    table.press("Menu")
    table.press("Settings")
    table.page.get_by_label("Letter and digit shortcuts").scroll_into_view_if_needed()
    assert table.dialog.evaluate("(dialog) => dialog.scrollTop") > 60
    expect(table.page.get_by_role("button", name="Close")).to_be_in_viewport(ratio=1)


def test_only_games_with_face_down_cards_speak_of_them(table):
    for variant, mentions in [("gypsy", 1), ("yeast-dough", 0), ("eternal-triangle", 0)]:
        table.page.goto(f"/rules/{variant}")
        expect(table.page.get_by_role("heading", name="Strategy")).to_be_visible()
        expect(table.page.get_by_text("face-down")).to_have_count(mentions)


def test_the_menu_leads_a_guest_to_sign_up_and_back_to_an_assisted_game(table):
    table.open("/play/irmgard/1").play(["ce"]).page.keyboard.press("w")
    table.press("Ask the solver")
    expect(table.page.locator(".deal-name")).to_contain_text("assisted")
    table.press("Close")
    table.press("Menu")
    table.dialog.get_by_role("link", name="Sign up").click()
    table.page.wait_for_url("**/accounts/signup/**")
    table.sign_up()
    assert table.ready().shows(after("ce"))
    table.press("Menu")
    expect(table.dialog.get_by_role("link", name="Your account")).to_be_visible()
    expect(table.dialog.get_by_role("link", name="Sign up")).to_have_count(0)

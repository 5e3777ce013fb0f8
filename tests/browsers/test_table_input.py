"""What each browser does in its own way at the table: history, the focus, and mouse buttons."""

from selenium.webdriver import ActionChains, Keys

from tests.e2e.lines import after

ON_PAGES_OWN_ENTRY = "() => !history.state.dialog && !document.querySelector('dialog')"


def test_back_closes_a_dialog_and_a_closed_dialog_leaves_no_step(tab):
    def closed():
        tab.until(lambda: tab.run(ON_PAGES_OWN_ENTRY), "the dialog's history entry to go")

    tab.visit("/rules").expect("Strategy").open("/play/irmgard/1").press("Menu").press("Settings")
    tab.expect("Theme", "dialog").driver.back()
    closed()
    tab.press("Menu").expect("Settings", "dialog").reload().ready()
    closed()
    tab.keys("n").fill("Or a deal number, or a link to a deal", "2" + Keys.ENTER)
    closed()
    tab.until(lambda: tab.run("() => !!document.activeElement.closest('.table')"), "the focus")
    tab.press("Menu").press("Statistics").expect("Played").driver.back()
    closed()
    assert tab.ready().shows(after(seed="2"))
    assert tab.path == "/play/irmgard/2"
    tab.press("Menu").expect("Settings", "dialog").driver.back()
    closed()
    tab.driver.back()
    tab.expect("Strategy")


def test_a_click_outside_a_dialog_only_closes_it_and_a_right_click_banks(tab):
    tab.open("/play/irmgard/1").press("Menu").expect("Settings", "dialog")
    tab.drag(tab.centre("stock"))
    tab.until(lambda: not tab.count("dialog"), "the dialog to close")
    # This comes last, because WebKit's driver never lets go of the right button.
    actions = ActionChains(tab.driver, duration=0).w3c_actions
    actions.pointer_action.move_to_location(*map(round, tab.point(8))).context_click()
    actions.perform()
    assert tab.expect_moves(1).ready().shows(after("i*"))

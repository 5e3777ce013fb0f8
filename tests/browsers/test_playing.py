"""A game of one's own: the first visit, reloads, and play with the server gone."""

from tests.browsers.drivers import PHONE
from tests.browsers.tab import BLANK_PAGE
from tests.e2e.lines import SEED, WIN, after, before_the_finish


def test_a_first_game_is_played_reloaded_synced_and_ranked(device):
    tab, line = device(welcomed=False).open(), before_the_finish()
    tab.press("Dismiss").press("New")
    tab.fill("Or a deal number, or a link to a deal", SEED).press("Deal it")
    tab.expect(f"#{SEED}$", ".deal-name").play(line[:30])
    assert tab.reload().ready().expect_moves(30).shows(after(*line[:30], seed=SEED))
    tab.play(line[30:], by="keys").press("Finish").expect("You would be rank", "dialog")
    (log,) = tab.logs()
    assert (log[: len(line)], len(log)) == (line, len(WIN))

    name = tab.press("Sign up").sign_up()
    tab.expect(rf"\d {name} Won {len(WIN)} 0", "tr.me")
    assert tab.api(f"deals/irmgard/{SEED}/leaderboard")["me"]["player"] == name
    tab.press("You").press("Statistics").expect("Played 1 Won 1")


def test_a_reload_on_a_phone_keeps_the_game_its_undo_and_its_redo(device):
    tab = device(PHONE).open("/play/irmgard/1").play(["ce", "i*", "deal"]).press("Undo")
    assert tab.expect_moves(4).reload().ready().shows(after("ce", "i*"))
    assert tab.press("Redo").expect_moves(5).open("/").shows(after("ce", "i*", "deal"))
    assert tab.saved().logs() == [["ce", "i*", "deal", "undo", "deal"]]


def test_with_the_server_stopped_a_game_is_dealt_kept_and_later_uploaded(tab, site):
    tab.open().works_offline()
    site.stop()
    tab.open("/play/irmgard/1").play(["ce", "i*"])
    assert tab.reload().ready().shows(after("ce", "i*"))
    tab.until(lambda: tab.count(".sync[data-state=waiting]"), "the game to wait for the server")
    tab.press("You").press("Statistics").expect("Played 1 Won 0").press("Daily").expect(
        "needs a connection"
    )
    tab.open("/").play(["deal"])
    site.start()
    assert tab.saved().logs() == [["ce", "i*", "deal"]]


def test_an_uncaught_error_is_noticed(tab):
    """Without this, the other tests could pass because errors were no longer recorded."""
    # A script that WebDriver runs is not the page's own, so the page's own must be made to fail.
    tab.open().run("() => { HTMLDialogElement.prototype.showModal = null }")
    tab.press("Menu").until(lambda: "showModal" in (tab.uncaught_errors() or ""), "the error")
    tab.visit(BLANK_PAGE).run("() => sessionStorage.clear()")

from tests.e2e.lines import after


def account_link(tab):
    """It is in the header's menu, and so is not among the visible text."""
    return tab.run("() => document.querySelector('#account')?.textContent")


def test_games_follow_a_player_through_signing_up_out_and_in(tab):
    tab.open("/play/irmgard/1").play(["ce", "i*"]).saved()
    name = tab.press("You").press("Sign in").press("Sign up").sign_up()
    assert tab.ready().expect_moves(2).shows(after("ce", "i*"))

    tab.press("You").press(name).press("Sign out").expect("^Sign out$", "h1").press("Sign out")
    tab.ready().expect_moves(0).until(lambda: account_link(tab) == "Sign in")
    assert tab.api("me")["id"] is None

    # The browser may have kept these pages as they were, but the next person must not see them.
    for _ in range(2):
        tab.back().until(lambda: account_link(tab) == "Sign in" and name not in tab.text())

    tab.open("/play/irmgard/2").play(["deal"]).saved().press("You").press("Sign in")
    tab.press("Yes, add those games to my account.").sign_in(name)
    assert tab.ready().logs() == [["ce", "i*"], ["deal"]]
    assert tab.open("/play/irmgard/1").expect_moves(2).shows(after("ce", "i*"))

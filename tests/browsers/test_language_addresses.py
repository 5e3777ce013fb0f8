def test_a_player_who_chose_german_is_taken_there_and_can_go_back(tab):
    tab.visit("/records").expect("Records", "h1")
    tab.press("You").press("Deutsch").expect("Rekorde", "h1")
    # A page that leaves before it has finished loading gives up its place in the history.
    tab.until(lambda: tab.run("() => performance.getEntriesByType('navigation')[0].loadEventEnd"))
    tab.run("() => { setTimeout(() => location.assign('/rules/gypsy')) }")
    tab.expect("So spielt man Gypsy", "h1").back().expect("Rekorde", "h1")

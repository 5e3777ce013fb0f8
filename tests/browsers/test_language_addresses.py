def test_a_player_who_chose_german_is_taken_there_and_can_go_back(tab):
    tab.visit("/records").expect("Records", "h1")
    tab.run("() => document.querySelector('a[lang=de]').click()")
    tab.expect("Rekorde", "h1").run("() => location.assign('/rules/gypsy')")
    tab.expect("So spielt man Gypsy", "h1").back().expect("Rekorde", "h1")

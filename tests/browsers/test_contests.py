"""The daily and races, whose hidden cards come from the server as they are turned."""

from tests.browsers.drivers import PHONE
from tests.e2e.lines import after, before_the_finish, sealed_batches
from tests.players import banking
from tests.vectors import winning_line


def test_the_daily_is_played_reloaded_and_ranked(tab, todays_line):
    name = tab.visit("/accounts/signup/").sign_up()
    seed, moves = winning_line(long_seed=True)[0], banking(todays_line, 3)
    tab.ready().press("Daily").press("Start").play(moves[:-1]).saved()
    assert tab.reload().ready().shows(after(*moves[:-1], seed=seed))
    tab.play(moves[-1:], by="keys").saved().press("Daily")
    tab.expect(rf"{name} 3 {len(moves)} 0", "tr.me")
    assert tab.press("Resume").ready().shows(after(*moves, seed=seed))


def test_two_guests_race_until_one_wins_and_the_other_gives_up(device, race_line):
    host, guest = device().visit("/races"), device(PHONE)
    host.press("Make a room").find("Link to this race")
    guest.visit(host.path).press("Join the race")
    host.expect("2 of 8").press("Start the race")
    assert host.ready().faces() == guest.ready().faces()

    guest.expect("Guest 1", ".rivals").play(race_line[:3]).saved().reload().expect_moves(3)
    host.expect("Guest 2.* 3 moves", ".rivals")

    # All but the end arrives as from the host's other device, which the table then follows.
    line = before_the_finish(race_line)
    for seq, moves in sealed_batches(line[:-3], winning_line(long_seed=True)[0]):
        host.post(f"{host.path[1:]}/moves", seq=seq, moves=moves)
    host.expect_moves(len(line) - 3).play(line[-3:]).press("Finish")
    host.expect("You won the race", "dialog").press("Results and rematch")
    guest.expect("Guest 1 won", ".rivals")
    guest.visit(host.expect("won").path).press("Give up").press("Yes, give up")
    host.find("Play this deal")


def test_race_now_is_one_tap_and_ends_beside_a_machines_game(tab):
    tab.visit("/races").press("Five-minute sprint").expect("Starting in")
    tab.ready().expect("Steady machine", ".rivals").keys("d").expect_moves(1).saved()
    tab.press("Standings").press("Give up").press("Yes, give up")
    tab.press("See it beside yours").expect("The games parted|one game stopped")

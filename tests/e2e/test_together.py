import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from games.engine.moves import play, reveals, step_of
from games.engine.notation import parse_move
from tests.e2e.access import violations
from tests.e2e.lines import SEED, WIN, after, resume_after
from tests.e2e.tables import PHONE, eventually
from tests.players import banking


def test_a_replay_ends_on_the_recorded_position(device):
    player, viewer = device(), device(PHONE)
    name, moves = player.sign_up(), ["deal", "undo", *banking(WIN, 4)]
    resume_after(player, [*moves, "deal"])
    viewer.page.goto(f"/deals/irmgard/{SEED}")
    viewer.follow(f"Replay the game of {name}")
    assert viewer.ready().shows(after(seed=SEED))
    assert violations(viewer.page) == []
    viewer.page.keyboard.press("ArrowRight")
    eventually(viewer, lambda: viewer.shows(after("deal", seed=SEED)))
    viewer.page.get_by_role("slider").fill("4")
    eventually(viewer, lambda: viewer.shows(after(*WIN[:2], seed=SEED)))
    for speed in (1, 2, 4):
        viewer.press(f"Speed {speed}×")
    viewer.press("Play")
    expect(viewer.page.locator("#place")).to_have_text(f"{len(moves)} / {len(moves)}")
    assert viewer.shows(after(*moves[2:], seed=SEED))
    viewer.follow("Try this deal")
    viewer.expect_moves(0)


def test_a_watcher_follows_a_game_until_the_sharing_stops(device):
    player, watcher = device().open(f"/play/irmgard/{SEED}"), device(PHONE)
    player.press(f"Irmgard #{SEED}")
    player.press("Let others watch")
    watcher.open(player.page.get_by_label("Link to watch").input_value())
    player.press("Close")
    for count in (1, 2, 3):
        player.play([WIN[count - 1]])
        watcher.expect_moves(count)
        assert watcher.shows(after(*WIN[:count], seed=SEED))
    assert violations(watcher.page) == []
    watcher.page.clock.set_system_time(datetime.now(UTC) + timedelta(minutes=3))
    expect(watcher.page.locator(".watching")).to_contain_text("No recent move")
    player.play([WIN[3]])
    expect(watcher.page.locator(".watching")).to_contain_text("Live")
    player.press(f"Irmgard #{SEED}")
    player.press("Stop sharing")
    expect(watcher.page.locator(".watching")).to_contain_text("No longer shared")


def test_without_a_clipboard_a_link_is_selected_for_copying(table):
    table.open(f"/play/irmgard/{SEED}").page.evaluate("delete Navigator.prototype.clipboard")
    table.press(f"Irmgard #{SEED}")
    table.press("Copy link")
    expect(table.dialog).to_contain_text("Selected: copy it")
    assert table.page.evaluate("getSelection().toString()") == table.page.url


def hurry(racer, seed, line):
    """Plays the rest of the line as from another device, which the table then follows."""
    game = racer.api(racer.page.url.split("/", 3)[3])
    seq = game["seq"]
    position = after(*line[:seq], seed=seed)
    for end, move in enumerate(map(parse_move, line[seq:]), seq + 1):
        # In a sealed game, a move that shows a card must end its batch.
        if reveals(step_of(position, move)) or end == len(line):
            racer.post(f"games/{game['id']}/moves", seq=seq, moves=line[seq:end])
            seq = end
        position = play(position, move)
    racer.expect_moves(len(line))


def test_three_players_race_to_a_finish_through_a_reload_and_a_restart(site, pools, device):
    racers = host, second, third = device(), device(PHONE), device()
    name = host.sign_up()
    host.page.goto("/races")
    assert violations(host.page) == []
    host.press("Make a room")
    link = host.page.get_by_label("Link to this race").input_value()
    for guest in (second, third):
        guest.page.goto(link)
        guest.press("Join the race")
        expect(guest.page.get_by_label("Link to this race")).to_be_visible()
    expect(host.page.get_by_text("3 of 8")).to_be_visible()
    assert violations(second.page) == []
    host.press("Start the race")
    for racer in racers:
        racer.ready()
    assert host.faces() == second.faces() == third.faces()

    deal = f"Race.objects.get(pk='{link.rpartition('/')[2]}').deal"
    seed, *line = site.python(f"deal = {deal}; print(deal.seed, *deal.proof.line)").split()
    # Whatever the deal, Finish is on offer by the last card.
    line = line[:-1]
    second.play(line[:3]).saved().reload().expect_moves(3)
    rival = host.page.locator(".rivals li").filter(has_text="Guest 2")
    expect(rival).to_contain_text("3 moves")
    expect(second.page.locator(".rivals li")).to_have_count(3)
    assert violations(second.page) == []

    third.press("New")
    expect(third.dialog).to_contain_text("The clock of your race keeps running")
    third.press("Random deal")
    # The dialog's step back through the history would otherwise overtake the next visit.
    third.page.wait_for_function("() => !history.state.dialog")
    third.page.goto("/races")
    third.follow("Go back to it")
    third.press("Go to your table")
    third.ready()

    site.stop()
    site.start()
    second.play(line[3:5]).saved()
    expect(rival).to_contain_text("5 moves")

    hurry(second, seed, line)
    second.press("Finish")
    expect(second.dialog).to_contain_text("You won the race")
    expect(third.page.locator(".rivals")).to_contain_text("Guest 2 won the race")
    hurry(host, seed, line)
    host.press("Finish")
    expect(host.dialog).to_contain_text("place 2")
    host.follow("Results and rematch")
    host.press("Rematch")
    expect(host.page.get_by_text("1 of 8")).to_be_visible()
    host.page.goto(link)
    third.follow("Standings")
    third.press("Give up")
    assert violations(third.page) == []
    third.press("Yes, give up")

    expect(host.page.locator("td.name bdi")).to_have_text(["Guest 2", name, "Guest 3"])
    expect(host.page.get_by_role("link", name="Replay the game")).to_have_count(2)
    assert violations(host.page) == []
    for racer in (host, third):
        racer.press("Join the rematch")
    expect(host.page.get_by_text("2 of 8")).to_be_visible()


def test_a_daily_result_is_shared_without_a_spoiler(table, todays_line):
    table.page.goto("/daily")
    table.press("Start")
    moves = banking(todays_line, 1)
    table.ready().play(moves, by="keys").saved().page.goto("/daily")
    shared = table.page.get_by_label("Your result, to share")
    figures = rf"⬜{{8}} 1/104\n{len(moves)} moves?, 0 undos, [\d:]+"
    title = r"Irmgard daily \d+ \w+ \d{4}"
    expect(shared).to_have_value(re.compile(rf"^{title}\n{figures}\n\S+/daily$"))


def test_a_void_daily_says_so_in_place_of_its_leaderboard(table, site):
    site.python(
        "deal = Deal.objects.create(variant='irmgard', seed='4040');"
        "Daily.objects.create(day='2021-04-04', deal=deal, void=True)"
    )
    table.page.goto("/daily/2021-04-04")
    expect(table.page.get_by_text("A moderator has cancelled this daily")).to_be_visible()
    expect(table.page.locator(".leaderboard")).to_have_count(0)

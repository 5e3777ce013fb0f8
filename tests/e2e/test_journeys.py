import re

import pytest
from playwright.sync_api import expect

from games.engine.position import opening
from games.engine.variants import VARIANTS
from tests.e2e.lines import SEED, WIN, after, before_the_finish, resume_after
from tests.e2e.tables import PHONE
from tests.players import banking
from tests.positions import play_line
from tests.vectors import winning_line


def test_a_visitor_wins_signs_up_and_appears_on_the_dailys_leaderboard(device, todays_line):
    table, watcher = device().open(), device().page
    assert table.api("me")["id"] is None
    table.press("New")
    table.page.get_by_label("Or a deal number").fill(f" #{SEED}")
    table.press("Deal it")
    expect(table.page).to_have_url(re.compile(f"/play/irmgard/{SEED}$"))
    table.play(WIN, by="drag")
    expect(table.dialog).to_contain_text("You would be rank")
    assert table.logs() == [WIN]

    table.dialog.get_by_role("link", name="Sign up").click()
    name = table.sign_up()
    expect(table.page.locator("tr.me")).to_have_text(re.compile(f"{name}No hintsWon{len(WIN)}00"))

    watcher.goto("/daily")
    expect(watcher.get_by_role("timer")).to_have_text(re.compile(r"\d:\d\d"))
    table.page.get_by_role("link", name="Daily").click()
    table.press("Start")
    opening_moves = banking(todays_line, 2)
    table.ready().play(opening_moves)
    row = watcher.get_by_role("row").filter(has_text=name)
    # Sooner than a heartbeat, so it was pushed.
    expect(row).to_contain_text(f"{name}No hints2{len(opening_moves)}", timeout=15_000)
    table.reload().play(todays_line[len(opening_moves) :], by="keys")
    expect(table.dialog).to_contain_text("in the daily")
    expect(row).to_contain_text("Won")


def test_a_game_is_won_on_a_phone_by_taps_alone(device):
    table = device(PHONE, settings={"tap": "select"}).open(f"/play/irmgard/{SEED}")
    table.play(before_the_finish(), by="taps")
    table.page.get_by_role("button", name="Finish").tap()
    expect(table.dialog).to_contain_text("You would be rank")


def test_a_game_is_won_by_keys_and_announcements_alone(table):
    """This player reads only the live region, and does what the spoken hint says."""
    table.open(f"/play/irmgard/{SEED}")
    press = table.page.keyboard.press
    for _ in range(len(WIN)):
        if "Press F to finish" in table.spoken:
            break
        press("h")
        said = table.spoken
        columns = re.findall(r"in column (\d)", said)
        for key in ["d"] if "Deal" in said else [*columns, "b"][:2]:
            press(key)
        assert re.search(r"Column \d: ", table.spoken), (said, table.spoken)
    press("f")
    assert table.spoken.endswith("You won.")
    expect(table.dialog.get_by_role("button", name="New game")).to_be_focused()


@pytest.mark.parametrize("variant", [name for name in VARIANTS if name != "irmgard"])
def test_each_sibling_plays_ranks_and_counts(device, variant):
    table, name = device(), VARIANTS[variant].name
    table.page.goto("/games")
    table.page.get_by_role("link", name=f"Play {name}").click()
    expect(table.ready().page.locator(".deal-name")).to_contain_text(name)

    seed, line = winning_line(variant)
    line = before_the_finish(line)
    resume_after(table, line[:-12], seed, variant).play(line[-12:])
    assert table.shows(play_line(opening(VARIANTS[variant], seed), line))
    table.press("Finish")
    expect(table.dialog).to_contain_text("You would be rank 1")
    table.page.goto(f"/stats/{variant}")
    expect(table.page.locator(".figures").first).to_contain_text("Played1Won1")
    table.page.goto(f"/rules/{variant}")
    expect(table.page.get_by_role("heading", level=1)).to_have_text(f"How to play {name}")


def test_a_reload_resumes_the_game_with_its_undo_and_redo(table):
    table.open("/play/irmgard/1").play(["ce", "i*", "deal"]).press("Undo")
    table.expect_moves(4)
    assert table.saved().reload().shows(after("ce", "i*"))
    table.press("Redo")
    assert table.saved().open("/").shows(after("ce", "i*", "deal"))
    for _ in range(3):
        table.press("Undo")
    assert table.shows(after())


def test_two_tabs_and_a_second_device_stay_in_step(device):
    first = device()
    name = first.sign_up()
    first.open("/play/irmgard/1").play(["ce"]).saved()
    tab = first.other_tab().open("/play/irmgard/1")
    phone = device(PHONE)
    phone.sign_in(name)
    phone.open("/play/irmgard/1")
    moves = ["ce"]
    for mover, move in [(tab, "i*"), (phone, "deal"), (first, "c*")]:
        mover.play([move], by="keys")
        moves.append(move)
        for table in (first, tab, phone):
            table.expect_moves(len(moves))
            assert table.shows(after(*moves))
    assert first.saved().logs() == [moves]


def test_an_open_game_shows_its_seed_and_a_sealed_one_when_it_is_published(device, todays_line):
    table = device(timezone_id="Asia/Tokyo").open("/play/gypsy/ms617")
    table.press("Gypsy #617")
    expect(table.page.get_by_label("Link to this deal")).to_have_value(
        re.compile("/play/gypsy/617$")
    )

    seen = []
    table.page.on("websocket", lambda socket: socket.on("framereceived", lambda f: seen.append(f)))
    table.page.goto("/daily")
    expect(table.page.locator(".facts")).to_contain_text("10:00 GMT+9")
    expect(table.page.locator("main")).to_contain_text("sign in or sign up first")
    table.press("Start")
    table.ready().play(todays_line[:12], by="keys").saved()
    table.page.locator(".deal-name").click()
    expect(table.dialog).to_contain_text(re.compile(r"secret.*published on \w+,? 10:00"))
    seed = winning_line(long_seed=True)[0]
    stored = str(table.page.context.storage_state(indexed_db=True))
    assert seen
    assert "opening" in stored
    assert seed not in table.page.content() + stored + str(seen)
    assert table.shows(after(*todays_line[:12], seed=seed))


def test_a_bad_seed_names_its_cause_and_keeps_the_text(table):
    table.open().press("New")
    field = table.page.get_by_label("Or a deal number")
    field.fill("1.5")
    field.press("Enter")
    expect(table.dialog.get_by_role("alert")).to_contain_text("whole number")
    expect(field).to_have_value("1.5")
    field.fill("https://example.org/play/yeast-dough/32001")
    field.press("Enter")
    expect(table.page.locator(".deal-name")).to_have_text("Yeast Dough #32001")


def test_the_api_docs_load_from_this_site_alone(table, site):
    hosts = set()
    table.page.on(
        "request", lambda request: hosts.add(request.url.split("/api")[0].split("/static")[0])
    )
    table.page.goto("/api/v1/docs")
    expect(table.page.locator(".opblock").first).to_be_visible()
    assert {host for host in hosts if not host.startswith("data:")} == {site.url}

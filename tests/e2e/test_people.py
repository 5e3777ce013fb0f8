import json
import re
from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.e2e.access import violations
from tests.e2e.tables import PHONE
from tests.players import PASSWORD
from tests.vectors import winning_line


def upload(table, moves, seed, variant="irmgard"):
    game = table.post("games", seed=seed, variant=variant)
    return table.post(f"games/{game['id']}/moves", seq=0, moves=moves)


def assert_sound(table):
    """Accessible, and no wider than the screen."""
    assert violations(table.page) == []
    assert table.page.evaluate("document.body.scrollWidth") <= table.page.viewport_size["width"]


def expect_text(table, words):
    expect(table.page.locator("body")).to_contain_text(words)


@pytest.fixture
def moderator(site, device):
    table = device()
    name = table.sign_up()
    site.python(f"User.objects.filter(username='{name}').update(is_staff=True, is_superuser=True)")
    return table


def test_a_player_whose_record_is_beaten_follows_the_rival(device):
    seed, line = winning_line("gypsy")
    player, rival = device(PHONE), device()
    name, rivals_name = player.sign_up(), rival.sign_up(uuid4().hex[:30])
    upload(player, ["deal", "undo", *line], seed, "gypsy")
    upload(rival, line, seed, "gypsy")

    player.page.goto("/records")
    expect_text(player, f"won in {len(line)} moves to your {len(line) + 2}")
    assert_sound(player)
    player.page.get_by_role("link", name=rivals_name).first.click()
    expect_text(player, "Records held 1")
    assert_sound(player)

    names = player.page.locator("td.name")
    for button, listed in (("Follow", [rivals_name, name]), ("Unfollow", [name])):
        player.page.goto(f"/players/{rivals_name}")
        player.press(button)
        player.page.goto("/accounts/following/")
        assert_sound(player)
        player.page.goto(f"/deals/gypsy/{seed}")
        with player.page.expect_response(re.compile("among=following")):
            player.page.get_by_label(re.compile("follow", re.IGNORECASE)).check()
        expect(names.locator("bdi")).to_have_text(listed)

    rival.page.goto("/accounts/")
    rival.page.get_by_role("switch", name="Private profile").click()
    expect(rival.page.get_by_role("switch", name="Private profile")).to_be_checked()
    player.page.goto(f"/players/{rivals_name}")
    expect_text(player, "This profile is private")
    assert_sound(player)


def test_a_player_makes_a_token_takes_their_data_and_leaves(device):
    table = device(PHONE)
    name = table.sign_up()
    game = upload(table, ["i*"], "1")
    table.page.goto("/accounts/")
    assert_sound(table)
    table.follow("API tokens")
    table.page.get_by_label("What is it for?").fill("My script")
    table.press("Make a token")
    headers = {"Authorization": f"Bearer {table.page.locator('.secret').text_content()}"}
    assert_sound(table)
    assert table.page.request.get("/api/v1/me", headers=headers).json()["name"] == name
    table.press("Revoke My script")
    expect_text(table, "no longer works")
    assert table.page.request.get("/api/v1/me", headers=headers).status == 401

    table.page.goto("/privacy")
    assert_sound(table)
    with table.page.expect_download() as download:
        table.follow("Download JSON")
    assert json.loads(download.value.path().read_text())["games"][0]["id"] == game["id"]

    table.open("/play/irmgard/1").play(["gb"], by="taps").saved().page.goto("/privacy")
    table.follow("Delete my account")
    assert_sound(table)
    table.page.get_by_label("Your password").fill(PASSWORD)
    table.press("Delete for good")
    expect_text(table, "has been deleted")
    expect(table.page.locator("#account")).to_have_text("Sign in")
    table.open("/play/irmgard/1").play(["ce"], by="taps").saved()
    assert table.logs() == [["ce"]]


def test_a_report_is_judged_and_the_ruling_undone(device, moderator):
    suspect, witness = device(), device(PHONE)
    name, _ = suspect.sign_up(), witness.sign_up()
    replay = f"/replays/{upload(suspect, ['i*'], '1')['id']}"
    witness.open(replay).page.get_by_role("link", name="Report").click()
    assert_sound(witness)
    witness.page.get_by_label("What looks wrong?").fill("Nobody is that good.")
    witness.press("Send the report")
    expect_text(witness, "waiting for a moderator")

    moderator.page.goto("/admin/")
    assert_sound(moderator)
    moderator.follow("Flags to judge")
    flag = moderator.page.get_by_role("row").filter(has_text=name)
    expect(flag.get_by_role("link", name="Replay")).to_have_attribute("href", replay)
    flag.get_by_role("link", name="A player's report").click()
    assert_sound(moderator)
    for action, confirmation, status in (
        ("Remove from the leaderboards", "Remove the result", 404),
        ("Restore to the leaderboards", "Undo", 200),
    ):
        moderator.press(action)
        assert_sound(moderator)
        moderator.page.get_by_label("Reason").fill("I watched the replay.")
        moderator.press(confirmation)
        expect_text(moderator, "Done.")
        assert witness.page.request.get(f"/api/v1{replay}").status == status
        flag.get_by_role("link", name="A player's report").click()

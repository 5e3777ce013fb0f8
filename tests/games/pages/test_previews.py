import re
from datetime import timedelta

from tests.people import act, win


def preview(player, path):
    tags = re.findall(r'property="og:(\w+)" content="([^"]*)"', player.client.get(path).text)
    return dict(tags)


def test_a_deal_names_its_leader(ada, visitor):
    assert preview(visitor, "/play/gypsy/617")["title"] == "Gypsy #617"
    game = win(ada)
    shown = preview(visitor, f"/deals/irmgard/{game['seed']}?utm=1")
    assert shown["description"].startswith(f"ada won in {game['seq']} moves.")
    assert shown["url"] == f"http://testserver/deals/irmgard/{game['seed']}"
    assert shown["image"].startswith("http://testserver/static/")


def test_a_replay_has_one_only_while_it_is_public(ada, staff):
    game = ada.play(ada.start("1"), ["i*"])
    shown = preview(ada, f"/replays/{game['id']}")
    assert shown["title"] == "ada plays Irmgard #1"
    assert shown["description"].startswith("ada banked 1 card in 1 move.")
    act(staff, "games/game", "remove_results", game["id"])
    assert preview(ada, f"/replays/{game['id']}") == {}


def test_a_sealed_deal_shows_nothing_and_confirms_no_guess(ada, daily, clock):
    unplayed = preview(ada, f"/play/irmgard/{daily[0]}")
    replay = f"/replays/{ada.play(ada.start_daily(), daily[1][:20])['id']}"
    assert preview(ada, f"/play/irmgard/{daily[0]}") == unplayed
    assert preview(ada, replay) == {}
    assert preview(ada, "/daily")["title"] == "The Irmgard daily for 10 March 2025"
    clock.shift(timedelta(hours=13))
    assert daily[0] in preview(ada, replay)["title"]


def test_a_race_invites(ada, visitor):
    race = ada.post("races", {"variant": "gypsy", "minutes": 5}).json()
    assert preview(visitor, f"/races/{race['id']}")["title"] == "A 5-minute race at Gypsy"

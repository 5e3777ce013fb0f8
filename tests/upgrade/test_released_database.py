"""A database that release 09447b8 wrote, taken through every later migration."""

import io
from collections import defaultdict
from datetime import datetime, timedelta

import pytest
from django.core.management import CommandError, call_command

from games.models import Entry, Game, Ruling
from games.moderation import rulings
from irmgard_site import settings as site_settings
from tests.people import account, bearer
from tests.players import Player
from tests.upgrade.released_database import RELEASED, store_released_rows

DAY = "daily/2025-03-10/leaderboard"


@pytest.fixture
def upgrade(transactional_db, settings, clock):
    """Migrates the released rows, after a change to them that the release could have made."""
    settings.SECRET_KEY = RELEASED["secret_key"]
    settings.PASSWORD_HASHERS = site_settings.PASSWORD_HASHERS
    clock.move_to(datetime.fromisoformat(RELEASED["now"]))

    def run(change=lambda apps: None):
        try:
            change(store_released_rows())
        finally:
            call_command("migrate", verbosity=0)

    return run


@pytest.fixture
def players(upgrade):
    """Browsers that hold the cookies which the release gave them."""
    upgrade()
    browsers = defaultdict(Player)
    for name, session in RELEASED["sessions"].items():
        browsers[name].client.cookies["sessionid"] = session
    return browsers


def _differences(old, new, path):
    """The paths of the released fields that now hold something else."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [p for key in old for p in _differences(old[key], new[key], f"{path} {key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [p for pair in zip(old, new, strict=True) for p in _differences(*pair, path)]
    return [] if old == new else [path]


def _verify(*options):
    report = io.StringIO()
    call_command("verify", *options, stdout=report, stderr=io.StringIO())
    return report.getvalue()


def test_it_opens_whole_with_only_the_wrong_results_corrected(players):
    timed_out, closed_early = RELEASED["races"].values()
    assert Entry.objects.count() == sum(row["model"] == "games.entry" for row in RELEASED["rows"])

    # One racer played on after the race had closed, and the release counted it.
    with pytest.raises(CommandError):
        _verify()
    assert "Faults: 1. Repaired: 1." in _verify("--repair")

    def get(name, route):
        return players[name].client.get(f"/api/v1/{route}").json()

    changed = {
        (name, route)
        for name, answers in RELEASED["answers"].items()
        for route, old in answers.items()
        if _differences(old, get(name, route), route)
    }
    assert changed == {
        ("stranger", DAY),
        ("stranger", timed_out),
        ("stranger", closed_early),
        *(("removed", route) for route in ("me/stats", "me/attendance")),
        *((name, "me/attendance") for name in ("ada", "late_winner", "late_mover")),
    }
    assert [row["player"] for row in get("stranger", DAY)["results"]] == [
        *("back", "bot_since", "late_winner", "ada")
    ]
    racers = get("stranger", timed_out)["racers"]
    assert [(r["name"], r["rank"], r["banked_now"]) for r in racers] == [
        ("ada", 1, 3),
        ("Guest 2", 2, 1),
    ]
    assert get("stranger", closed_early)["winner"] is None
    assert get("removed", "me/stats")["won"] == 0
    days = {name: get(name, "me/attendance")["days"] for name in RELEASED["sessions"]}
    assert days["late_mover"] == []
    assert days["late_winner"] == [{"day": "2025-03-10", "banked": 2, "won_late": True}]
    assert (days["ada"][0]["banked"], days["removed"][0]["banked"]) == (1, 0)


def test_its_people_carry_on(players):
    attempts = Game.objects.filter(topic="daily.2025-03-10", player__is_guest=False)
    reasons = {
        game.player.name: players[game.player.name].fetch({"id": game.pk})["contest"]["excluded"]
        for game in attempts.filter(player__is_active=True).order_by("started_at")
    }
    assert {name: reason for name, reason in reasons.items() if reason} == {
        "ada": "second_attempt",
        "bot_once": "bot",
        "late_account": "late_sign_up",
        "removed": "removed",
    }
    assert Player().sign_in("ada").name == "ada"
    me = Player().client.get("/api/v1/me", headers=bearer(RELEASED["token"]))
    assert me.json()["name"] == "ada"
    ada = players["ada"]
    assert ada.play(ada.start_daily(), ["undo"])["contest"]["moves"] == 2
    assert ada.post(f"{RELEASED['races']['timed_out']}/rematch").json()["status"] == "waiting"

    for ruling in Ruling.objects.filter(undone_at=None):
        rulings.undo(ruling, moderator=account("root"), reason="It was fine.")
    players["guest"].sign_up("cy")
    listed = [row["player"] for row in ada.get(DAY).json()["results"]]
    assert listed == ["removed", "back", "bot_since", "late_winner", "ada"]


def test_later_bot_marks_and_lifted_bans_let_nobody_into_a_closed_contest(upgrade):
    now = datetime.fromisoformat(RELEASED["now"])

    def change(apps):
        users = apps.get_model("accounts", "User").objects
        users.filter(username="bot_once").update(bot_since=now)
        ada = users.get(username="ada")
        apps.get_model("games", "Ruling").objects.create(
            kind="ban", player=ada, made_at=now - timedelta(days=365), undone_at=now
        )

    upgrade(change)
    stranger = Player()
    listed = [row["player"] for row in stranger.get(DAY).json()["results"]]
    assert listed == ["back", "bot_since", "late_winner"]
    race = stranger.get(RELEASED["races"]["timed_out"]).json()
    assert [(racer["name"], racer["rank"]) for racer in race["racers"]] == [("Guest 2", 1)]

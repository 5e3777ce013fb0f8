"""A new model that points at a user fails here until merge, export and deletion all know it."""

import json

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry

from accounts.models import User
from games.puzzles.shipped import shipped
from games.review.reports.jobs import write_next_report
from tests.judges import scripted
from tests.people import account, act, body_of, make_token
from tests.players import PASSWORD, Player
from tests.puzzles import rush, solve
from tests.standings import catch_up, play_a_daily

RELATIONS = {
    f"{relation.related_model.__name__}.{relation.field.name}": relation.field
    for relation in User._meta.get_fields(include_hidden=True)
    if relation.auto_created and not relation.concrete
    if not relation.related_model._meta.auto_created
}
ACCOUNTS_ONLY = {
    "EmailAddress.user": "email_addresses",
    "Flag.reporter": "reports",
    "Follow.followed": "followers",
    "Follow.follower": "following",
    "LogEntry.user": "admin_edits",
    "Membership.player": "circles",
    "MonthScore.player": "months",
    "Place.player": "places",
    "Rating.player": "rating",
    "Ruling.made_by": "rulings_made",
    "Ruling.undone_by": "rulings_undone",
    "Token.account": "tokens",
    "User.merged_into": "merged_guests",
}
SECTION_OF_EXPORT = ACCOUNTS_ONLY | {
    "BestRush.player": "best_rush",
    "Correction.player": "corrected_mistakes",
    "PuzzleAttempt.player": "puzzle_attempts",
    "CoachReport.player": "coach_report",
    "Game.player": "games",
    "Result.player": "results",
    "Ruling.player": "rulings",
    "Seat.player": "races",
    "Statistics.player": "statistics",
}


def pointing_at(user_id):
    return {
        name
        for name, field in RELATIONS.items()
        if field.model.objects.filter(**{field.name: user_id}).exists()
    }


@pytest.fixture
def guest(clock, staff):
    """Has a row wherever a guest can."""
    guest = Player()
    game = guest.play(guest.start("1"), ["i*"])
    guest.post(f"games/{game['id']}/report")
    write_next_report(scripted({1: 0.2}))
    [mistake] = guest.get("me/mistakes").json()["results"]
    guest.post(f"me/mistakes/{mistake['id']}/correction")
    solve(guest, shipped()[0])
    rush(guest, shipped()[:1])
    guest.get("me/stats")
    guest.post("races")
    act(staff, "games/game", "remove_results", game["id"])
    return guest


@pytest.fixture
def veteran(clock, guest, bob, staff):
    """Has a row everywhere."""
    ada = guest.sign_up("ada", email="ada@example.org")
    User.objects.filter(username="ada").update(is_staff=True, is_superuser=True)
    bobs = bob.play(bob.start("1"), ["i*"])["id"]
    make_token(ada)
    ada.submit("/circles", name="Family")
    play_a_daily(clock, {ada: 1, bob: 2})
    catch_up()
    ada.get("me/stats")
    ada.submit("/players/bob/follow")
    bob.submit("/players/ada/follow")
    ada.submit(f"/replays/{bobs}/report", detail="Too good.")
    act(ada, "games/game", "remove_results", bobs)
    act(ada, "games/game", "restore_results", bobs)
    for editor, edited in (("ada", "bob"), ("root", "ada")):
        edits = User.objects.filter(username=edited)
        LogEntry.objects.log_actions(account(editor).pk, edits, CHANGE)
    assert pointing_at(account("ada").pk) == set(RELATIONS)
    return ada


def test_a_merge_moves_all_that_a_guest_can_have(guest):
    guest_id = guest.get("me").json()["id"]
    held = pointing_at(guest_id)
    assert held == set(RELATIONS) - set(ACCOUNTS_ONLY)
    guest.sign_up("ada").get("me/stats")
    assert pointing_at(guest_id) == set()
    assert pointing_at(account("ada").pk) >= held


def test_the_export_has_a_section_for_each(veteran):
    exported = json.loads(body_of(veteran.client.get("/accounts/export.json")))
    sections = exported | max(exported["games"], key=lambda game: bool(game["coach_report"]))
    assert {name for name in RELATIONS if sections[SECTION_OF_EXPORT[name]]} == set(RELATIONS)


def test_deletion_leaves_no_trace_in_any_table(veteran, bob):
    me = veteran.get("me").json()
    traces = [me["id"], *me["merged"], "'ada'", "ada@example.org"]

    def found():
        everything = str([list(model.objects.values()) for model in apps.get_models()])
        return [trace for trace in traces if trace in everything]

    assert found() == traces
    veteran.submit("/accounts/delete/", password=PASSWORD)
    assert found() == []
    assert bob.seed_board()["me"]["rank"] == 1
    assert account("bob").rulings.get().made_by is None

import re
from collections import Counter
from datetime import timedelta
from uuid import uuid4

import pytest
from django.apps import apps
from django.contrib import admin
from django.urls import URLResolver, get_resolver, reverse

from games.engine.position import opening
from games.engine.variants import IRMGARD
from games.models import Daily, Deal, Flag, Game, LegalNotice
from tests.people import act, body_of
from tests.players import Player, banking, refusal
from tests.positions import play_line

# The admin shows two random characters of a password's salt, and then stars.
CARD = re.compile(r"\b[A2-9TJQK][CDHS]\b(?!\*\*)")


def every_path(values, patterns=None, prefix="/"):
    """Each route of the site, so that a new one is covered without anyone remembering to."""
    for entry in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(entry.pattern)
        if isinstance(entry, URLResolver):
            yield from every_path(values, entry.url_patterns, route)
        # The admin has a test of its own, and allauth's regular expressions are for e-mailed keys.
        elif not route.startswith(("/admin/", "/sw.js")) and "^" not in route:
            yield re.sub(r"<\w+:(\w+)>", lambda match: values.get(match[1], str(uuid4())), route)


def cards_in(response):
    """Puzzles are positions of other deals, which the site made before this one existed."""
    is_puzzles = response.request["PATH_INFO"] == "/api/v1/puzzles"
    return set() if is_puzzles else set(CARD.findall(everything_in(response)))


def everything_in(response):
    return body_of(response) + str(response.headers)


@pytest.fixture
def attempt(ada, daily):
    """A few moves in, with one card turned and then turned back."""
    moves = banking(daily[1], 2)
    game = ada.play(ada.start_daily(), [*moves, "deal", "undo"])
    now = play_line(opening(IRMGARD, daily[0]), moves)
    hidden = Counter([*now.stock, *(card for column in now.columns for card in column.down)])
    return game, {card for card, copies in hidden.items() if copies == 2}


@pytest.mark.parametrize("hours_later", [0, 12.5], ids=["the same day", "the last hour"])
def test_no_route_gives_the_seed_or_an_unturned_card(
    ada, bob, staff, daily, attempt, clock, hours_later
):
    game, never_shown = attempt
    clock.shift(timedelta(hours=hours_later))
    values = {
        "game_id": game["id"],
        "day": "2025-03-10",
        "variant": "irmgard",
        "seed": "5",
        "number": "1",
        "name": "ada",
        "month": "2025-03",
        "seat": "1",
    }
    paths = list(every_path(values))
    assert {"/accounts/export.json", "/accounts/export.csv", "/players/ada", "/records"} < set(
        paths
    )
    assert len(never_shown) > 20
    for player in (ada, bob, staff, Player()):
        responses = [player.client.get(path) for path in paths]
        responses += [player.send(game, [move]) for move in ("ab13", "e*", "aa", "nonsense")]
        responses += [player.post("games", {"id": game["id"]}), player.post("daily/play")]
        for response in responses:
            assert response.status_code < 500
            text = everything_in(response)
            assert daily[0] not in text
            if response.request["PATH_INFO"] != "/api/v1/daily/play" or not hours_later:
                assert not never_shown & cards_in(response)


def test_no_route_gives_a_races_seed_or_cards_to_anybody_else(clock, ada, bob, spare):
    race = ada.post("races").json()["id"]
    bob.post(f"races/{race}/join")
    ada.post(f"races/{race}/start")
    clock.shift(timedelta(minutes=1))
    game = ada.play(ada.post(f"races/{race}/play").json(), banking(spare[1], 30))
    values = {"game_id": game["id"], "race_id": race, "variant": "irmgard", "seed": "5"}
    values |= {"day": "today", "number": "1", "name": "ada", "month": "current", "seat": "1"}
    for player in (ada, bob, Player()):
        for path in every_path(values):
            responses = [player.client.get(path)]
            if path.startswith("/api/v1/games/"):
                responses.append(player.post(path.removeprefix("/api/v1/")))
            for response in responses:
                assert response.status_code < 500
                text = everything_in(response)
                assert spare[0] not in text
                assert player is ada or not cards_in(response)


def test_staff_see_no_sealed_seed_card_or_move_either(staff, ada, daily, attempt):
    game, _ = attempt
    ada.post("races/now")
    ada.submit("/circles", name="Family")
    Flag.objects.create(game_id=game["id"], twin_id=game["id"], ground="same_line", detail="Alike.")
    asked = act(staff, "games/game", "remove_results", game["id"], reason="")
    responses = [asked, act(staff, "games/game", "remove_results", game["id"])]
    responses.append(act(staff, "games/daily", "void_dailies", Daily.objects.get().pk))
    responses.append(staff.client.get("/admin/"))
    for model in filter(admin.site.is_registered, set(apps.get_models()) - {LegalNotice}):
        rows = reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_changelist")
        keys = model.objects.values_list("pk", flat=True)
        assert keys or model._meta.app_label != "games"
        pages = [rows, *(f"{rows}{pk}/{view}/" for pk in keys for view in ("change", "history"))]
        responses += map(staff.client.get, pages)
        guessed = staff.client.get(rows, {"q": daily[0]})
        assert guessed.context["cl"].result_count == 0
    for response in responses:
        assert response.status_code == 200
        assert daily[0] not in response.text
        assert not CARD.findall(response.text)
        assert "<td>undo</td>" not in response.text
    for page, lookup in [
        ("game", "deal__seed__startswith"),
        ("game", "cards__contains"),
        ("game", "entries__move"),
        ("game", "screening__fingerprint__startswith"),
        ("daily", "deal__seed__gt"),
        ("flag", "game__cards__contains"),
        ("result", "deal__proof__line__0"),
        ("ruling", "daily__deal__seed__gt"),
    ]:
        assert staff.client.get(f"/admin/games/{page}/", {lookup: "4"}).status_code == 400


def test_guessing_the_seed_confirms_nothing(ada, daily, attempt):
    assert ada.seed_board(daily[0]) == {"count": 0, "results": [], "me": None, "par": None}
    assert ada.get("me/games", seed=daily[0]).json()["count"] == 0
    assert refusal(ada.post("games", {"id": attempt[0]["id"], "seed": daily[0]}))[0] == 409
    assert ada.start(daily[0])["seed"] == daily[0]


def test_only_the_last_new_move_may_show_a_card(ada, daily):
    game = ada.start_daily()
    for following in ("deal", "undo", "aa", "a*"):
        assert refusal(ada.send(game, ["deal", following])) == (400, "past_reveal")
    assert refusal(ada.send(game, ["aa", "deal", "deal"])) == (422, "illegal_move")
    assert ada.log(game) == []
    ada.play(game, ["deal"])
    assert ada.send(game, ["deal", "undo", "deal"]).status_code == 200


def test_a_refusal_is_the_same_whatever_the_hidden_cards(ada, daily):
    game = ada.start_daily()
    tries = [f"{s}{t}" for s in "abcdefghi" for t in [*"abcdefghi", "*", "a2"]]
    batches = [[move, "aa"] for move in tries] + [[daily[1][0], move, "aa"] for move in tries]

    def answers():
        return [ada.send(game, batch).json() for batch in batches]

    before = answers()
    stored = Game.objects.get()
    position = stored.position
    columns = tuple(c._replace(down=("AS",) * len(c.down)) for c in position.columns)
    stored.position = position._replace(columns=columns, stock=position.stock[::-1])
    stored.save()
    Deal.objects.update(seed="5" * 20)
    assert answers() == before
    assert {answer["code"] for answer in before} == {"illegal_move", "past_reveal"}

"""A refusal has one code, and its detail is in the language of whoever asked."""

import ast
import json
from pathlib import Path
from uuid import uuid4

import pytest
from django.utils import translation
from websockets import InvalidStatus

import games
from games.engine.cards import RANKS, SUITS, card_name
from games.engine.seeds import BadSeed, parse_deal
from games.play import append, rates, refusals
from games.play.wording import local_card_name
from tests.games.api.test_outage import database_down
from tests.people import bearer, make_token
from tests.rooms import Room

BAD_MESSAGES = [
    ({"seq": 0, "moves": ["undo"]}, "illegal_move", "Zug 1 (undo) ist nicht erlaubt. Es gibt kei"),
    ({"seq": 0, "moves": ["aj"]}, "illegal_move", "Irmgard hat keine Spalte j."),
    ({"seq": 5, "moves": ["deal"]}, "out_of_sync", "Die Partie hat erst 0 Züge."),
    ({"seq": 0, "moves": ["x"]}, "malformed", "Eintrag 1 in „moves“ ist kein Zug."),
    ({"seq": 0, "moves": ["deal"] * 1001}, "too_large", "höchstens 1.000 Züge"),
    ({"seq": 0, "moves": ["deal", "deal"]}, "past_reveal", "deckt eine neue Karte auf"),
]


@pytest.fixture
def grete(ada):
    ada.client.cookies["django_language"] = "de"
    return ada


def kinds(kind=refusals.Refusal):
    return [each for child in kind.__subclasses__() for each in (child, *kinds(child))]


def test_each_kind_of_refusal_over_http(grete, bob, daily, allow, monkeypatch):
    game, sealed = grete.start(), grete.start_daily()
    answers = [
        (grete.post(f"games/{sealed['id']}/moves", body), code, words)
        for body, code, words in BAD_MESSAGES
    ]
    answers += [
        (grete.post("games", {"seed": "-4"}), "bad_seed", "kann nicht negativ sein"),
        (grete.post("games", {"variant": "skat"}), "malformed", "Diese Spielart gibt es nicht."),
        (grete.post("races", {"minutes": 999}), "malformed", "darf höchstens 120 sein"),
        (grete.post("games", {"id": bob.start()["id"]}), "id_taken", "einer anderen Partie"),
        (grete.post("games", {"owner": str(uuid4())}), "other_player", "nicht angemeldet"),
        (grete.get(f"games/{uuid4()}"), "not_found", "Unter Ihren Partien"),
        (grete.post(f"games/{sealed['id']}/analysis"), "sealed", "hilft der Löser nicht"),
        (Room(grete).do(grete, "start"), "not_now", "mindestens zwei Spieler"),
        (grete.client.post("/api/v1/games"), "forbidden", "Laden Sie die Seite neu."),
        (grete.client.get("/api/v1/me", headers=bearer("no")), "bad_token", "ist falsch"),
        (grete.post("pool"), "method_not_allowed", "nicht erlaubt"),
    ]
    monkeypatch.setattr(append, "MAX_ENTRIES", 0)
    answers.append((grete.send(game, ["deal"]), "game_full", "höchstens 0 Züge"))
    with database_down():
        answers.append((grete.get("me"), "unavailable", "erreicht seine Datenbank nicht"))
    allow("APPENDS", 0)
    answers.append((grete.send(game, ["deal"]), "rate_limited", "Sekunden noch einmal."))
    for response, code, words in answers:
        assert response.json()["code"] == code
        assert words in response.json()["detail"]
    assert {kind.code for kind in kinds()} <= {code for _, code, _ in answers}


def test_each_kind_of_refusal_over_a_socket(open_socket, grete, daily, allow, monkeypatch):
    game = grete.start_daily()
    socket = open_socket(grete, f"games/{game['id']}")
    answers = [(socket.ask({"type": "moves", **body}), *rest) for body, *rest in BAD_MESSAGES]
    answers.append((socket.ask("{"), "malformed", "kein gültiges JSON"))
    monkeypatch.setattr(append, "MAX_ENTRIES", 0)
    answers.append((socket.send_moves(0, "deal"), "game_full", "höchstens 0 Züge"))
    allow("APPENDS", 0)
    limited = open_socket(grete, f"games/{game['id']}").send_moves(0, "deal")
    answers.append((limited, "rate_limited", "Sekunden noch einmal."))
    for answer, code, words in answers:
        assert answer["code"] == code
        assert words in answer["detail"]


def test_a_refused_handshake(open_socket, grete):
    with pytest.raises(InvalidStatus) as refused:
        open_socket(grete, f"games/{uuid4()}")
    assert refused.value.response.headers["Content-Language"] == "de"
    assert "Unter Ihren Partien" in json.loads(refused.value.response.body)["detail"]


def test_two_sockets_keep_their_own_languages_in_one_commit_thread(script, ada, bob):
    german_game, english_game = ada.start(), bob.start()
    german = script(make_token(ada), german_game, **{"Accept-Language": "de-CH"})
    english = script(make_token(bob), english_game)
    for _ in range(10):
        for socket in (german, english):
            socket.connection.send(json.dumps({"type": "moves", "seq": 0, "moves": ["b*"]}))
    assert {german.answer()["detail"] for _ in range(10)} == {
        "Zug 1 (b*) ist nicht erlaubt. "
        "Pik-Bube lässt sich erst ablegen, wenn Pik-10 oben auf einem Grundstapel liegt."
    }
    assert {english.answer()["detail"] for _ in range(10)} == {
        "Move 1 (b*) is not allowed. "
        "The jack of spades needs the 10 of spades on top of a foundation."
    }


def test_python_callers_get_english_whatever_language_is_active():
    with translation.override("de"):
        refusal = refusals.RateLimited("hints", retry_after=1)
        assert (
            refusal.detail
            == "Das waren zu viele Tipps. Versuchen Sie es in einer Sekunde noch einmal."
        )
        assert str(refusal) == "Too many hints. Try again in 1 s."
        assert str(refusals.NotNow("100% sure")) == "100% sure"
        with pytest.raises(BadSeed, match="cannot be negative") as raised:
            parse_deal("-4")
    assert raised.value.reason.code == "negative"


def test_english_card_names_are_the_engines():
    pack = [rank + suit for rank in RANKS for suit in SUITS]
    assert list(map(local_card_name, pack)) == list(map(card_name, pack))


def test_every_rate_has_its_sentence():
    limited = {rate.what for rate in vars(rates).values() if isinstance(rate, rates.Rate)}
    assert set() < limited <= set(refusals.TOO_MANY)


def test_no_refusal_that_a_player_can_meet_is_left_unmarked():
    names = {kind.__name__ for kind in kinds()} - {"RateLimited"}
    for_staff = {"rulings.py", "sanctions.py"}
    unmarked = [
        f"{path}:{node.lineno}"
        for path in Path(games.__file__).parent.rglob("*.py")
        if path.name not in for_staff and "admin" not in path.parent.name
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
        if node.args and isinstance(node.args[0], ast.Constant | ast.JoinedStr)
    ]
    assert unmarked == []


def test_a_guest_in_a_race_has_a_number_for_the_browser_to_word(grete, visitor):
    named = Room(grete, visitor).column(grete, "name", "guest_number")
    assert named == [("ada", None), ("Guest 2", 2)]

from uuid import uuid4

import pytest

from accounts.models import User
from games.models import Game
from tests.players import refusal


def test_a_new_game_shows_the_face_up_cards_and_legal_moves(visitor):
    game = visitor.start("1")
    assert (game["variant"], game["seed"], game["seq"]) == ("irmgard", "1", 0)
    assert game["status"] == "playing"
    assert game["board"]["columns"][:2] == [{"down": 0, "up": ["4C"]}, {"down": 1, "up": ["JS"]}]
    assert (game["board"]["stock"], game["board"]["banked"]) == (79, 0)
    assert game["board"]["foundations"] == {"C": [0, 0], "D": [0, 0], "H": [0, 0], "S": [0, 0]}
    assert game["legal"] == ["ce", "deal", "gb", "i*", "if"]
    assert visitor.fetch(game) == game


def test_with_no_body_it_is_irmgard_on_a_short_seed(visitor):
    game = visitor.post("games", b"").json()
    assert game["variant"] == "irmgard"
    assert 1 <= int(game["seed"]) <= 31999


def test_a_seed_is_read_as_typed_and_a_link_gives_the_variant(visitor):
    assert visitor.start(" #ms617 ")["seed"] == "617"
    assert visitor.start("https://example.org/play/gypsy/5")["variant"] == "gypsy"
    assert visitor.start(variant=" Yeast Dough")["variant"] == "yeast-dough"


@pytest.mark.parametrize(
    ("body", "code", "cause"),
    [
        ({"seed": ""}, "bad_seed", "empty"),
        ({"seed": "1.5"}, "bad_seed", "whole number"),
        ({"seed": 617}, "bad_seed", "as a string"),
        ({"seed": "/play/gypsy/5", "variant": "irmgard"}, "bad_seed", "Gypsy, not Irmgard"),
        ({"variant": "klondike"}, "malformed", "Choose from irmgard"),
        ({"variant": ""}, "malformed", "Choose from irmgard"),
        ({"variant": ["gypsy"]}, "malformed", "Choose from irmgard"),
        ({"id": "7"}, "malformed", "UUID"),
        ({"age": -1}, "malformed", "age"),
    ],
)
def test_a_bad_request_names_its_cause_and_makes_nothing(visitor, body, code, cause):
    response = visitor.post("games", body)
    assert refusal(response) == (400, code)
    assert cause in response.json()["detail"]
    assert not User.objects.exists()


def test_repeating_an_id_gives_the_same_game(ada):
    game = ada.play(ada.start(id=str(uuid4())), ["deal"])
    for body in [{"id": game["id"], "seed": "#1"}, {"id": game["id"]}]:
        response = ada.post("games", body)
        assert (response.status_code, response.json()) == (200, game)
    assert Game.objects.count() == 1


def test_an_id_is_a_uuid_in_either_case(ada):
    shouted = str(uuid4()).upper()
    game = ada.start(id=shouted)
    assert game["id"] == shouted.lower()
    assert ada.play(game | {"id": shouted}, ["deal"]) == ada.fetch(game)
    for field in ("id", "owner", "fork_of"):
        for value in (5, True):
            assert refusal(ada.post("games", {field: value})) == (400, "malformed")


def test_an_id_is_taken_if_the_player_or_deal_differs(ada, bob):
    same = {"id": ada.start()["id"], "seed": "1"}
    for player, body in [
        (bob, same),
        (ada, same | {"seed": "2"}),
        (ada, same | {"variant": "gypsy"}),
    ]:
        assert refusal(player.post("games", body)) == (409, "id_taken")


def test_two_players_racing_for_one_id_get_one_game(ada, bob, at_once):
    body = {"id": str(uuid4()), "seed": "1"}
    responses = at_once(lambda: ada.post("games", body), lambda: bob.post("games", body))
    assert sorted(response.status_code for response in responses) == [201, 409]


def test_a_game_meant_for_one_player_never_goes_to_another(ada, bob, visitor):
    body = {"owner": ada.get("me").json()["id"]}
    assert refusal(bob.post("games", body)) == (409, "other_player")
    assert refusal(visitor.post("games", body)) == (409, "other_player")
    assert ada.post("games", body).status_code == 201

import csv
import json
from datetime import timedelta

import pytest

from accounts.models import Token, User
from games.models import Entry
from tests.people import account, body_of, make_token
from tests.players import PASSWORD, Player, banking, standings


def exported(player):
    return json.loads(body_of(player.client.get("/accounts/export.json")))


def test_the_export_holds_every_game_whole_and_nobody_elses(ada, bob, monkeypatch):
    monkeypatch.setattr("games.players.export.GAMES_AT_A_TIME", 2)
    assert exported(ada)["games"] == []
    logs = [["i*"], ["deal", "undo"], ["ce"]]
    ids = [ada.play(ada.start("1"), log)["id"] for log in logs]
    bob.play(bob.start("1"), ["i*"])
    games = exported(ada)["games"]
    assert [game["id"] for game in games] == ids
    assert [[entry["move"] for entry in game["log"]] for game in games] == logs


def test_it_holds_no_credential_and_no_followers_name(ada, bob):
    secret = make_token(ada)
    bob.submit("/players/ada/follow")
    text = str(exported(ada))
    for private in (secret, Token.objects.get().digest, account("ada").password, "bob"):
        assert private not in text


def test_the_csv_is_safe_in_a_spreadsheet(ada, daily, clock):
    make_token(ada, "=1+1")
    moves = banking(daily[1], 1)
    ada.play(ada.start_daily(), moves)
    clock.shift(timedelta(days=1))
    response = ada.client.get("/accounts/export.csv")
    assert response["Content-Disposition"] == 'attachment; filename="irmgard-ada.csv"'
    (row,) = csv.DictReader(body_of(response).splitlines())
    assert (row["seed"], row["moves"]) == (f"#{daily[0]}", " ".join(moves))
    assert not any(cell.startswith(("=", "+", "-", "@", "\t", "\r")) for cell in row.values())


def test_downloads_are_limited(ada, allow):
    allow("EXPORTS", 1)
    assert exported(ada)["player"]["name"] == "ada"
    assert ada.client.get("/accounts/export.csv").status_code == 429


def test_a_guest_can_download_and_delete_too(visitor):
    assert visitor.client.get("/accounts/export.json").status_code == 302
    visitor.play(visitor.start("1"), ["i*"])
    assert len(exported(visitor)["games"]) == 1
    visitor.submit("/accounts/delete/")
    assert (User.objects.count(), Entry.objects.count()) == (0, 0)


@pytest.mark.parametrize("password", ["", "a guess"])
def test_deletion_needs_the_password(ada, password):
    assert ada.submit("/accounts/delete/", password=password).context["form"].errors
    assert ada.name == "ada"


def test_deletion_signs_out_everywhere_frees_the_name_and_moves_others_up(ada, bob):
    elsewhere = Player().sign_in("ada")
    game = ada.play(ada.start("1"), ["i*"])
    bob.play(bob.start("1"), ["ce", "i*"])
    ada.submit("/accounts/delete/", password=PASSWORD)
    assert (ada.name, elsewhere.name) == (None, None)
    assert standings(bob.seed_board()) == [("bob", 1, 2)]
    assert bob.get(f"replays/{game['id']}").status_code == 404
    assert exported(Player().sign_up("ada"))["games"] == []


def test_a_race_outlives_its_host(ada, bob, spare, clock):
    race = f"races/{ada.post('races').json()['id']}"
    bob.post(f"{race}/join")
    ada.post(f"{race}/start")
    clock.shift(timedelta(minutes=1))
    for player in (ada, bob):
        player.play(player.post(f"{race}/play").json(), banking(spare[1], 1))
    ada.submit("/accounts/delete/", password=PASSWORD)
    assert [(racer["name"], racer["rank"]) for racer in bob.get(race).json()["racers"]] == [
        ("bob", 1)
    ]
    bob.submit("/accounts/delete/", password=PASSWORD)
    assert bob.get(race).json()["racers"] == []

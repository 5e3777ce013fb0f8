import csv
import json

import pytest

from games.models import Game
from games.play.refusals import NotFound
from games.players import export
from games.players.deletion import delete_player
from tests.people import account, make_token


def whole(write=export.as_json):
    return "".join(write(account("ada")))


@pytest.mark.parametrize("rows", [1, 2, 3, 7])
def test_the_files_are_the_same_however_they_are_cut(ada, monkeypatch, rows):
    for log in (["i*"], ["deal", "undo"] * 3 + ["i*"], None, ["ce", "i*"], ["deal"]):
        game = ada.start("1")
        if log:
            ada.play(game, log)
    for label in "abc":
        make_token(ada, label)
    # Games that share a moment must not be lost or repeated at the edge of a page.
    Game.objects.update(started_at=Game.objects.first().started_at)
    uncut = whole(), whole(export.as_csv)
    assert sorted(len(game["log"]) for game in json.loads(uncut[0])["games"]) == [0, 1, 1, 2, 7]
    monkeypatch.setattr(export, "ROWS_AT_A_TIME", rows)
    monkeypatch.setattr(export, "GAMES_AT_A_TIME", 2)
    assert (whole(), whole(export.as_csv)) == uncut


def test_no_piece_grows_with_the_length_or_the_number_of_games(ada):
    for batches in (3, 1, 1, 1):
        game = ada.start("1")
        for _ in range(batches):
            game = ada.play(game, ["deal", "undo"] * 450)
    pieces = list(export.as_json(account("ada")))
    assert max(map(len, pieces)) < 100_000
    logs = [game["log"] for game in json.loads("".join(pieces))["games"]]
    assert list(map(len, logs)) == [2700, 900, 900, 900]
    rows = csv.DictReader(whole(export.as_csv).splitlines())
    assert [len(row["moves"].split()) for row in rows] == [2700, 900, 900, 900]


def test_a_download_that_a_deletion_overtakes_does_not_pass_for_whole(ada):
    ada.play(ada.start("1"), ["i*"])
    pieces = export.as_json(account("ada"))
    next(pieces)
    delete_player(account("ada"))
    with pytest.raises(NotFound):
        list(pieces)

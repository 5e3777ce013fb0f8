"""On Postgres ranks come from markers, and on SQLite from counting. Both must be exact."""

import io
import random

import pytest
from django.core.management import CommandError, call_command
from django.db import connection

from accounts.models import User
from games.models import Deal, Game, RankChange, RankMarker, Result
from games.ranks import markers
from games.ranks.counting import RankPoint, leaderboard_key, rows_ahead
from tests.players import Player

only_postgres = pytest.mark.skipif(connection.vendor == "sqlite", reason="It stores no counts")


@pytest.fixture(autouse=True)
def close_markers(transactional_db, monkeypatch):
    monkeypatch.setattr(markers, "SPACING", 2)


def test_every_rank_is_exact_however_late_the_worker_is():
    dice, deal = random.Random(1), Deal.objects.create(variant="irmgard", seed="1")
    players = User.objects.bulk_create(User(username=f"p{n}") for n in range(40))
    games = Game.objects.bulk_create(Game(player=player, deal=deal) for player in players)
    most_markers = 0
    for arrival in range(400):
        game, in_contest = dice.choice(games), dice.random() < 0.3
        row = {"game": game, "in_contest": in_contest, "undo_free": False}
        figures = {"banked": 1, "moves": 1, "undos": 0, "player": game.player, "deal": deal}
        # Penalties drift, so that markers are left behind and gaps fill up.
        key = {"penalty": 100 - arrival // 8 + dice.randrange(6), "arrival": arrival}
        if dice.random() < 0.1:
            Result.objects.filter(**row).delete()
        else:
            listed = {"listed": dice.random() < 0.9}
            Result.objects.update_or_create(**row, defaults=figures | key | listed)
        if dice.random() < 0.15:
            markers.update_markers()
        rows = Result.objects.filter(listed=True, in_contest=in_contest)
        keys = sorted(rows.values_list(*Result.BEST_FIRST))
        leaderboard = leaderboard_key(deal.pk, in_contest=in_contest)
        ranks = [*range(0, len(keys), 7)]
        points = [*(RankPoint(leaderboard, *keys[rank]) for rank in ranks), RankPoint(leaderboard)]
        assert rows_ahead(points) == [*ranks, len(keys)]
        most_markers = max(most_markers, RankMarker.objects.count())
    assert markers.wrong_leaderboards() == []
    assert 10 < most_markers < 60 if connection.vendor == "postgresql" else most_markers == 0


@pytest.fixture
def crowd():
    players = [Player().sign_up(f"player{number}") for number in range(7)]
    games = [player.play(player.start("1"), ["i*"]) for player in players]
    markers.update_markers()
    return list(zip(players, games, strict=True))


def test_moves_and_the_worker_at_the_same_time_leave_every_rank_right(crowd, at_once):
    def overtake(player):
        player.play(player.start("1"), ["ce", "i*"])
        player.submit("/accounts/bot/", bot="on")

    def work():
        for _ in range(20):
            markers.update_markers()

    at_once(work, work, *(lambda p=player: overtake(p) for player, _ in crowd[:3]))
    boards = [player.seed_board("1") for player, _ in crowd[3:]]
    assert [(board["me"]["rank"], board["count"]) for board in boards] == [
        (rank, 4) for rank in (1, 2, 3, 4)
    ]


@only_postgres
def test_verify_finds_a_wrong_marker_and_the_worker_makes_it_again(crowd):
    def verify(*arguments):
        call_command("verify", *arguments, stdout=io.StringIO(), stderr=io.StringIO())

    assert not RankChange.objects.exists()
    verify()
    RankMarker.objects.filter(ahead=7).update(ahead=8)
    assert crowd[0][0].seed_board("1")["count"] == 8
    with pytest.raises(CommandError):
        verify()
    verify("--repair")
    markers.update_markers()
    assert RankMarker.objects.exists()
    assert crowd[0][0].seed_board("1")["count"] == 7

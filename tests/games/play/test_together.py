import threading
from uuid import uuid4

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from games.models import Game
from games.play.access import lock_player
from games.play.append import Append, append_together
from games.play.batches import Batch
from games.play.refusals import Refusal
from tests.players import Player, banking, standings
from tests.vectors import winning_line

SEED, LINE = winning_line()


def append(game, *moves, seq=0):
    stored = Game.objects.get(pk=game["id"])
    return Append(stored.player_id, stored.pk, Batch(seq, list(moves)))


def verdicts(outcomes):
    return [o.code if isinstance(o, Refusal) else o and o["seq"] for o in outcomes]


def test_a_refusal_leaves_the_rest_of_its_group_alone(ada, bob, visitor):
    first, second, third = (player.start("1") for player in (ada, bob, visitor))
    group = [append(first, "ce"), append(second, "i*", "aa"), append(third, "i*", "deal")]
    assert verdicts(append_together(group)) == [1, "illegal_move", 2]
    assert [ada.log(first), visitor.log(third)] == [["ce"], ["i*", "deal"]]
    assert (bob.fetch(second), bob.seed_board()["count"]) == (second, 0)


def test_nobody_moves_the_game_of_another_in_their_group(ada, bob):
    own, other = append(ada.start(), "deal"), append(bob.start(), "deal")
    theft = other._replace(game_id=own.game_id)
    assert verdicts(append_together([theft, own])) == ["not_found", 1]


def test_a_players_second_batch_is_left_for_later(ada):
    game = ada.start("1")
    assert verdicts(append_together([append(game, "ce"), append(game, "deal")])) == [1, None]
    assert ada.log(game) == ["ce"]


def test_a_player_who_is_gone_is_left_for_later(db):
    assert append_together([Append(uuid4(), uuid4(), Batch(0, ["deal"]))]) == [None]


def test_each_players_best_game_is_listed(ada, bob):
    ada.play(ada.start(SEED), banking(LINE, 3))
    bob.play(bob.start(SEED), banking(LINE, 1))
    moves = banking(LINE, 2)
    append_together([append(player.start(SEED), *moves) for player in (ada, bob)])
    assert standings(ada.seed_board(SEED)) == [
        ("ada", 3, len(banking(LINE, 3))),
        ("bob", 2, len(moves)),
    ]


def test_queries_do_not_grow_with_the_group(db):
    def queries_for(count):
        players = [Player().sign_up(uuid4().hex[:20]) for _ in range(count)]
        group = [append(player.start("1"), "i*") for player in players]
        with CaptureQueriesContext(connection) as queries:
            assert verdicts(append_together(group)) == [1] * count
        return len(queries)

    assert queries_for(5) == queries_for(1)


@pytest.mark.skipif(connection.vendor == "sqlite", reason="SQLite has one lock for everybody")
def test_a_locked_player_holds_up_nobody_else(ada, bob, at_once):
    group = [append(player.start(), "deal") for player in (ada, bob)]
    locked, appended = threading.Event(), threading.Event()

    @transaction.atomic
    def hold_adas_lock():
        lock_player(group[0].player_id)
        locked.set()
        appended.wait(30)

    def append_meanwhile():
        locked.wait(30)
        outcomes = append_together(group)
        appended.set()
        return verdicts(outcomes)

    assert at_once(hold_adas_lock, append_meanwhile)[1] == [None, 1]

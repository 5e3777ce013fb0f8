import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import User
from games.db import async_connections
from games.db.async_connections import AsyncConnections, NoAnswer
from games.db.row_mapping import fetch as fetch_rows
from games.models import Deal, Entry, Game, Result
from games.play import optimistic_append
from games.play.access import lock_player
from games.play.append import Append, append_moves
from games.play.batches import Batch
from games.play.optimistic_append import OptimisticAppender
from games.ws.db_threads import in_thread
from tests.players import banking, standings
from tests.vectors import winning_line

pytestmark = [
    pytest.mark.skipif(connection.vendor != "postgresql", reason="Only Postgres has this path"),
    pytest.mark.django_db(transaction=True),
]

SEED, LINE = winning_line()


@pytest.fixture
def optimistically(monkeypatch):
    """Gives what was stored of each batch. One appender remembers the games between calls."""
    # A busy machine must not look like a frozen database.
    monkeypatch.setattr(async_connections, "TIMEOUT_SECONDS", 30)

    async def create():
        return OptimisticAppender(in_thread)

    with asyncio.Runner() as runner:
        appender = runner.run(create())
        yield lambda *appends: runner.run(appender.append(appends))


def append(game, seq, *moves, **fields):
    stored = Game.objects.get(pk=game["id"])
    return Append(stored.player_id, stored.pk, Batch(seq, list(moves), **fields))


@pytest.fixture
def remembered(ada, optimistically):
    """A game of two entries."""
    game = ada.play(ada.start(SEED), ["deal"])
    [game] = optimistically(append(game, 1, "deal"))
    return game


def rows_of(game):
    """Every stored column, but for those that tell two games apart."""
    own = {"id", "game_id", "player_id", "started_at", "committed_at", "arrival"}
    tables = [
        Game.objects.filter(pk=game["id"]),
        Entry.objects.filter(game=game["id"]),
        Result.objects.filter(game=game["id"]).order_by(*Result.LEADERBOARD),
    ]
    return [[{k: row[k] for k in row.keys() - own} for row in rows.values()] for rows in tables]


def test_it_stores_what_the_locked_path_stores(ada, bob, optimistically):
    log = [*LINE[:30], "undo", "undo", *LINE[28:-1]]
    one, other = (player.play(player.start(SEED), log[:1]) for player in (ada, bob))
    for seq, move in enumerate(log[1:], 1):
        fields = {"elapsed": seq * 1.5, "hints": [seq // 20], "assisted_from": 100}
        [quick] = optimistically(append(one, seq, move, **fields))
        locked = append_moves(**append(other, seq, move, **fields)._asdict())
        assert quick | {key: locked[key] for key in ("id", "started_at")} == locked
    assert rows_of(one) == rows_of(other)
    results = Result.objects.filter(game=one["id"])
    assert len(results) > 1
    assert all(Entry.objects.get(pk=each.arrival).number == each.moves for each in results)


def test_it_counts_a_dailys_moves_as_the_locked_path_does(ada, bob, optimistically):
    one, other = (player.play(player.start_daily(), ["deal"]) for player in (ada, bob))
    [quick] = optimistically(append(one, 1, "deal"))
    locked = bob.play(other, ["deal"])
    assert (quick["seed"], quick["board"]) == (None, locked["board"])
    assert ada.fetch(one)["contest"] == locked["contest"]


CHANGES = {
    "a ban": lambda: User.objects.update(is_active=False),
    "a bot mark": lambda: User.objects.update(bot_since=timezone.now()),
    "a close": lambda: Deal.objects.update(sealed_until=timezone.now() - timedelta(seconds=1)),
    "a ruling": lambda: Game.objects.update(removed=True),
    "a hint": lambda: Game.objects.update(hints=1),
    "a deletion": lambda: Game.objects.all().delete(),
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_since_the_game_was_read_stores_nothing(remembered, optimistically, change):
    next_move = append(remembered, 2, "deal")
    CHANGES[change]()
    assert optimistically(next_move) == [None]
    assert not Entry.objects.filter(number=3).exists()


def test_a_game_is_read_again_after_a_move_elsewhere(ada, remembered, optimistically):
    ada.play(remembered, ["undo"])
    assert optimistically(append(remembered, 2, "deal")) == [None]
    assert optimistically(append(remembered, 3, "deal"))[0]["seq"] == 4
    assert ada.log(remembered) == ["deal", "deal", "undo", "deal"]


def test_a_better_game_of_the_same_player_stays_listed(ada, optimistically):
    first, second = banking(LINE, 1), banking(LINE, 2)
    game = ada.play(ada.start(SEED), ["deal"])
    [game] = optimistically(append(game, 1, "deal"))
    ada.play(ada.start(SEED), second)
    assert optimistically(append(game, 2, "undo")) == [None]
    game = ada.play(game, ["undo", "undo"])
    assert optimistically(append(game, 4, *first))[0]["most_banked"] == 1
    assert standings(ada.seed_board(SEED)) == [("ada", 2, len(second))]


def test_beating_an_earlier_game_is_left_to_the_lock(ada, optimistically):
    ada.play(ada.start(SEED), banking(LINE, 1))
    game = ada.play(ada.start(SEED), LINE[:1])
    assert optimistically(append(game, 1, *banking(LINE, 2)[1:])) == [None]


def test_a_win_is_left_to_the_lock(ada, optimistically):
    game = ada.play(ada.start(SEED), LINE[:-1])
    assert optimistically(append(game, game["seq"], LINE[-1])) == [None]


def test_a_refused_batch_leaves_no_trace_in_the_memory(ada, remembered, optimistically):
    assert optimistically(append(remembered, 2, "deal", "aa")) == [None]
    assert optimistically(append(remembered, 2, "deal")) == [ada.fetch(remembered)]
    assert ada.log(remembered) == ["deal"] * 3


def test_only_a_remembered_move_is_undone(remembered, optimistically):
    assert optimistically(append(remembered, 2, "undo"))[0]["undos"] == 1
    assert optimistically(append(remembered, 3, "undo")) == [None]


def test_nobody_moves_the_game_of_another(bob, remembered, optimistically):
    theft = append(remembered, 2, "deal")._replace(player_id=append(bob.start(), 0).player_id)
    assert optimistically(theft) == [None]


def test_a_players_second_batch_is_left_for_later(remembered, optimistically):
    first, second = optimistically(append(remembered, 2, "deal"), append(remembered, 2, "undo"))
    assert (first["seq"], first["undos"], second) == (3, 0, None)


def test_the_game_that_waited_longest_is_forgotten(bob, remembered, optimistically, monkeypatch):
    monkeypatch.setattr(optimistic_append, "REMEMBERED_GAMES", 1)
    other = bob.play(bob.start(), ["deal"])
    optimistically(append(other, 1, "deal"))
    undone = optimistically(append(remembered, 2, "undo"), append(other, 2, "undo"))
    assert [bool(game) for game in undone] == [False, True]


@pytest.fixture
def holding():
    """Holds a lock in another transaction until the test ends."""
    locked, ended = threading.Event(), threading.Event()

    def hold(lock):
        with transaction.atomic():
            lock()
            locked.set()
            ended.wait(60)
        connection.close()

    with ThreadPoolExecutor(1) as thread:
        yield lambda lock: thread.submit(hold, lock) and locked.wait(30)
        ended.set()


def test_a_locked_player_holds_up_nobody_else(bob, remembered, optimistically, holding):
    group = [append(remembered, 2, "deal"), append(bob.play(bob.start(), ["deal"]), 1, "deal")]
    holding(lambda: lock_player(group[0].player_id))
    assert [game and game["seq"] for game in optimistically(*group)] == [None, 2]


def test_a_statement_that_waits_for_a_lock_is_given_up(remembered, optimistically, holding):
    holding(lambda: list(Game.objects.select_for_update()))
    with pytest.raises(NoAnswer):
        optimistically(append(remembered, 2, "deal"))


def test_a_statement_that_runs_past_its_deadline_stores_nothing(
    remembered, optimistically, monkeypatch
):
    fetch = AsyncConnections.fetch

    def delayed(database, statement, params):
        return fetch(database, f"{statement} FROM pg_sleep(2.2)", params)

    monkeypatch.setattr(AsyncConnections, "fetch", delayed)
    monkeypatch.setattr(async_connections, "TIMEOUT_SECONDS", 1)
    with pytest.raises(NoAnswer):
        optimistically(append(remembered, 2, "deal"))
    running = "SELECT 1 FROM pg_stat_activity WHERE query LIKE '%%FROM pg_sleep(2.2)'"
    while fetch_rows(running, []):
        time.sleep(0.05)
    assert not Entry.objects.filter(number=3).exists()

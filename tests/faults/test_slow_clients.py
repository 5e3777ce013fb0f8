"""One visitor who is slow, or asks for much, holds nothing that another needs."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from tests.shipping.visitors import Visitor, eventually

POOL = 16
LENGTHEN = """
    INSERT INTO games_entry (game_id, number, move, committed_at, turned, banked_card, beneath)
    SELECT id, number, 'deal', now(), false, '', 0
    FROM games_game, generate_series(1, 20000) number WHERE id = ANY(%s::uuid[])"""


def begin_get(visitor, path):
    """Asks, and reads nothing."""
    client = socket.socket()
    client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    # With loopback's own segments, the server's kernel would buffer megabytes.
    client.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
    client.settimeout(60)
    client.connect(("127.0.0.1", visitor.http.base_url.port))
    cookie = visitor.credentials["Cookie"]
    client.sendall(f"GET {path} HTTP/1.0\r\nHost: localhost\r\nCookie: {cookie}\r\n\r\n".encode())
    return client


@pytest.fixture
def keen_player(cluster):
    player = Visitor(cluster.webs[0])
    games = [player.post("games")["id"] for _ in range(2)]
    cluster.sql(LENGTHEN, games)
    cluster.sql("UPDATE games_game SET seq = 20000 WHERE id = ANY(%s::uuid[])", games)
    yield player
    cluster.sql("DELETE FROM games_entry WHERE game_id = ANY(%s::uuid[])", games)
    cluster.sql("DELETE FROM games_game WHERE id = ANY(%s::uuid[])", games)


def test_stalled_downloads_take_no_connection_from_others(cluster, keen_player):
    with ExitStack() as stack:
        downloads = [
            stack.enter_context(begin_get(keen_player, "/accounts/export.json"))
            for _ in range(POOL + 2)
        ]
        assert {download.recv(12) for download in downloads} == {b"HTTP/1.1 200"}
        other = Visitor(cluster.webs[0])
        assert other.play(other.post("games"), ["deal"])["seq"] == 1
        assert other.http.get("/healthz").status_code == 200
        with downloads[0].makefile("rb") as rest:
            body = rest.read().partition(b"\r\n\r\n")[2]
    # Uvicorn sends chunks even to HTTP/1.0, and no chunk of an export holds a carriage return.
    games = json.loads(b"".join(body.split(b"\r\n")[1::2]))["games"]
    assert [len(game["log"]) for game in games] == [20_000, 20_000]


@pytest.mark.parametrize("way", ["http", "sockets"])
def test_moves_that_wait_for_one_players_lock_leave_room_for_others(cluster, way):
    hog, other = Visitor(cluster.webs[0]), Visitor(cluster.webs[0])
    game, others_game = hog.post("games"), other.post("games")
    move = json.dumps({"type": "moves", "seq": 0, "moves": ["deal"]})
    waiting = "SELECT pid FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
    with ThreadPoolExecutor(POOL + 4) as threads, ExitStack() as stack:
        sockets = [stack.enter_context(hog.socket(game)) for _ in range(10 * (way == "sockets"))]
        with psycopg.connect(cluster.postgres.url) as holder:
            holder.execute(
                "SELECT FROM accounts_user WHERE id = %s FOR UPDATE", [hog.get("me")["id"]]
            )
            for each in sockets:
                each.send(move)
            posts = [threads.submit(hog.play, game, ["deal"]) for _ in range(20 * (way == "http"))]
            eventually(lambda: cluster.sql(waiting))
            with other.socket(others_game):
                assert other.play(others_game, ["deal"])["seq"] == 1
            assert len(cluster.sql(waiting)) <= 2
        assert all(post.result()["seq"] == 1 for post in posts)
        assert all(json.loads(each.recv(60))["seq"] == 1 for each in sockets)

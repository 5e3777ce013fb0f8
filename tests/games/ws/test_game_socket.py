import json
from socket import create_connection

import pytest
from django.db import connection
from websockets.exceptions import ConnectionClosed, InvalidStatus

from accounts.models import User
from games.db import async_connections
from games.db.async_connections import AsyncConnections, NoAnswer
from games.moderation.sanctions import set_banned
from games.ws import group_commit
from tests.players import PASSWORD, Player


@pytest.fixture
def game(host, ada):
    return ada.start("1")


@pytest.fixture
def tab(open_socket, ada, game):
    return open_socket(ada, f"games/{game['id']}")


def denial(open_socket, *args, **kwargs):
    with pytest.raises(InvalidStatus) as denied:
        open_socket(*args, **kwargs)
    response = denied.value.response
    return response.status_code, json.loads(response.body)["code"]


def test_it_opens_with_the_game(tab, game):
    assert tab.greeting == {"type": "game", **game}


def test_an_ack_means_committed(tab, ada, game):
    answer = tab.send_moves(0, "ce", "deal", elapsed=3, ref={"n": 1})
    assert answer == {"type": "game", **ada.fetch(game), "ack": True, "ref": {"n": 1}}
    assert (answer["seq"], answer["elapsed"]) == (2, 3)


def test_a_commit_by_any_route_reaches_the_other_tab(tab, open_socket, ada, game):
    other = open_socket(ada, f"games/{game['id']}")
    tab.send_moves(0, "ce")
    assert other.receive() == {"type": "game", **ada.fetch(game)}
    over_http = ada.send(game, ["deal"], seq=1).json()
    assert other.receive() == {"type": "game", **over_http}


def test_each_message_gets_one_answer_in_order(tab):
    batches = [(0, "deal"), (0, "deal"), (0, "ce"), (1, "aa"), (1, "undo")]
    for ref, (seq, move) in enumerate(batches):
        tab.connection.send(json.dumps({"type": "moves", "seq": seq, "moves": [move], "ref": ref}))
    answers = [tab.answer() for _ in batches]
    assert [answer["ref"] for answer in answers] == [0, 1, 2, 3, 4]
    outcomes = [answer.get("code") or answer["seq"] for answer in answers]
    assert outcomes == [1, 1, "out_of_sync", "illegal_move", 2]
    assert tab.ask({"type": "ping"}) == {"type": "pong", "seq": 2}


def test_an_oversized_message_is_answered_with_its_ref(tab):
    answer = tab.send_moves(0, *["deal"] * 9000, ref=7)
    assert (answer["code"], answer["ref"]) == ("too_large", 7)


def test_a_socket_takes_its_id_in_either_case(open_socket, ada, game):
    assert open_socket(ada, f"games/{game['id'].upper()}").greeting["id"] == game["id"]


def test_a_bad_frame_gets_an_error_and_the_socket_stays_open(tab, ada, game):
    moves = {"type": "moves", "seq": 0}
    for frame, code in [
        *((frame, "malformed") for frame in ("", "{", "[]", "7", "[" * 50_000, b"\x00")),
        ({"type": "resign"}, "malformed"),
        ({"type": ["moves"]}, "malformed"),
        (moves | {"moves": ["AE"]}, "malformed"),
        (moves | {"moves": ["deal", "undo"] * 501}, "too_large"),
        (moves | {"moves": ["deal"], "padding": "x" * 70_000}, "too_large"),
        ("x" * 70_000, "too_large"),
    ]:
        answer = tab.ask(frame)
        assert (answer["type"], answer["code"]) == ("error", code)
        assert answer["detail"]
    assert ada.fetch(game) == game
    assert tab.send_moves(0, "deal")["ack"]


def test_of_two_racing_sockets_one_wins(tab, open_socket, ada, game):
    other = open_socket(ada, f"games/{game['id']}")
    for socket, move in [(tab, "ce"), (other, "deal")]:
        socket.connection.send(json.dumps({"type": "moves", "seq": 0, "moves": [move]}))
    assert sorted(socket.answer().get("code", "ack") for socket in (tab, other)) == [
        "ack",
        "out_of_sync",
    ]
    assert len(ada.log(game)) == 1


def test_only_the_owner_connects_and_only_from_this_site(open_socket, ada, bob, visitor, game):
    path = f"games/{game['id']}"
    assert denial(open_socket, bob, path) == (404, "not_found")
    assert denial(open_socket, visitor, path) == (404, "not_found")
    assert denial(open_socket, ada, "nothing") == (404, "not_found")
    for origin in (None, "null", "http://127.0.0.1:1", "https://example.org"):
        assert denial(open_socket, ada, path, origin=origin) == (403, "forbidden")


def change_password_elsewhere(ada):
    new = {"password1": "kings-go-home", "password2": "kings-go-home"}
    Player().sign_in("ada").submit("/accounts/password/change/", oldpassword=PASSWORD, **new)


@pytest.mark.parametrize(
    "end_access",
    [
        lambda ada: ada.submit("/accounts/logout/"),
        lambda ada: set_banned(User.objects.get(), banned=True),
        change_password_elsewhere,
    ],
    ids=["sign-out", "ban", "password change"],
)
def test_a_socket_ends_with_its_access(tab, ada, end_access):
    end_access(ada)
    with pytest.raises(ConnectionClosed) as closed:
        tab.receive()
    assert closed.value.rcvd.code == 4403


def test_signing_out_elsewhere_leaves_it_open(tab):
    Player().sign_in("ada").submit("/accounts/logout/")
    assert tab.send_moves(0, "deal")["ack"]


def test_moves_and_connections_are_limited(tab, open_socket, ada, game, allow):
    allow("APPENDS", 1)
    allow("SOCKETS", 1)
    tab.send_moves(0, "deal")
    assert tab.send_moves(1, "deal", ref=5).items() >= {"code": "rate_limited", "ref": 5}.items()
    open_socket(ada, f"games/{game['id']}")
    assert denial(open_socket, ada, f"games/{game['id']}") == (429, "rate_limited")


@pytest.fixture
def without_redis(settings, dead_redis_url):
    settings.REDIS_URL = dead_redis_url


def test_a_server_that_starts_without_redis_plays_and_pushes(without_redis, tab, ada, game):
    assert tab.send_moves(0, "i*")["ack"]
    assert ada.send(game, ["deal"], seq=1).status_code == 200
    assert tab.receive()["seq"] == 2
    assert tab.ask({"type": "ping"})["seq"] == 2


def test_a_sealed_game_sends_only_what_is_face_up(host, open_socket, ada, daily):
    game = ada.start_daily()
    tab = open_socket(ada, f"games/{game['id']}")
    assert tab.greeting == {"type": "game", **game}
    assert tab.send_moves(0, "deal", "undo")["code"] == "past_reveal"
    assert tab.send_moves(0, "deal") == {"type": "game", **ada.fetch(game), "ack": True}


def test_leaderboards_say_when_they_change(host, open_socket, visitor, bob):
    watcher = open_socket(bob, "deals/irmgard/1/leaderboard")
    visitor.play(visitor.start("1"), ["i*"])
    visitor.sign_up("ada")
    assert watcher.receive() == {"type": "changed"}
    assert denial(open_socket, bob, "daily/2999-01-01/leaderboard") == (404, "not_found")


def test_an_endless_body_is_refused_without_being_read(host, ada, game):
    address, port = host.split(":")
    cookies = "; ".join(f"{name}={cookie.value}" for name, cookie in ada.client.cookies.items())
    head = (
        f"POST /api/v1/games/{game['id']}/moves HTTP/1.1\r\nHost: {host}\r\nCookie: {cookies}\r\n"
        f"X-CSRFToken: {ada.token}\r\nContent-Type: application/json\r\n"
        f"Content-Length: {10**10}\r\n\r\n"
    )
    with create_connection((address, port), timeout=20) as raw:
        raw.sendall(head.encode() + b" " * 70_000)
        assert raw.recv(100).startswith(b"HTTP/1.1 413")


def test_a_long_batch_is_committed_outside_the_group(tab, ada, game, monkeypatch):
    grouped, append_together = [], group_commit.append_together

    def record(appends):
        grouped.extend(append.batch.moves for append in appends)
        return append_together(appends)

    monkeypatch.setattr(group_commit, "append_together", record)
    moves = ["deal", "undo"] * 100
    assert tab.send_moves(0, "deal")["ack"]
    assert tab.send_moves(1, *moves)["ack"]
    assert ada.log(game) == ["deal", *moves]
    assert grouped == [["deal"]]


def test_a_group_that_fails_is_tried_a_move_at_a_time(tab, ada, game, monkeypatch, caplog):
    monkeypatch.setattr(group_commit, "append_together", lambda appends: 1 / 0)
    assert tab.send_moves(0, "deal")["ack"]
    assert "ZeroDivisionError" in caplog.text
    assert ada.log(game) == ["deal"]


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Only Postgres has this path")
def test_an_ordinary_move_needs_no_transaction_of_djangos(tab, ada, game, monkeypatch, caplog):
    monkeypatch.setattr(async_connections, "TIMEOUT_SECONDS", 30)
    assert tab.send_moves(0, "deal")["ack"]
    monkeypatch.setattr(group_commit, "append_together", lambda appends: 1 / 0)
    assert tab.send_moves(1, "deal")["ack"]
    assert tab.send_moves(2, "undo")["ack"]
    assert "ZeroDivisionError" not in caplog.text


@pytest.mark.skipif(connection.vendor != "postgresql", reason="Only Postgres has this path")
def test_a_move_whose_answer_postgres_lost_is_stored_once_and_pushed(
    tab, ada, game, open_socket, monkeypatch
):
    fetch, lost = AsyncConnections.fetch, []

    async def lose_the_answer(*arguments):
        lost.append(await fetch(*arguments))
        raise NoAnswer

    monkeypatch.setattr(AsyncConnections, "fetch", lose_the_answer)
    monkeypatch.setattr(async_connections, "TIMEOUT_SECONDS", 30)
    tab.send_moves(0, "deal")
    other_tab = open_socket(ada, f"games/{game['id']}")
    assert tab.send_moves(1, "deal")["ack"]
    assert (len(lost), ada.log(game)) == (1, ["deal", "deal"])
    while other_tab.receive()["seq"] < 2:
        pass


def test_spending_ahead_keeps_to_the_limit(allow, tab):
    allow("APPENDS", 200)
    answers = [tab.send_moves(0, "deal").get("code") for _ in range(201)]
    assert answers == [None] * 200 + ["rate_limited"]

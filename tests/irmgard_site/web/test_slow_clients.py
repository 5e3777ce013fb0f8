"""The server's protocols on real sockets, with their waits shortened."""

import asyncio
import socket
import threading
from contextlib import suppress

import pytest
import uvicorn
from websockets.sync.client import connect

from irmgard_site.web import slow_clients
from tests.shipping.visitors import eventually

WAIT = 0.5


async def application(scope, receive, send):
    if scope["type"] == "websocket":
        await receive()
        await send({"type": "websocket.accept"})
        while (message := await receive())["type"] == "websocket.receive":
            await send({"type": "websocket.send", "text": message["text"]})
        return
    while (await receive()).get("more_body"):
        pass
    if scope["path"] == "/slow":
        await asyncio.sleep(2 * WAIT)
    await send({"type": "http.response.start", "status": 200})
    await send({"type": "http.response.body", "body": bytes(2**24 * (scope["path"] == "/big"))})


@pytest.fixture
def server(monkeypatch):
    monkeypatch.setattr(slow_clients, "REQUEST_SECONDS", WAIT)
    monkeypatch.setattr(slow_clients, "STALL_SECONDS", WAIT)
    protocols = {"http": slow_clients.HttpProtocol, "ws": slow_clients.WebSocketProtocol}
    server = uvicorn.Server(
        uvicorn.Config(application, lifespan="off", log_config=None, **protocols)
    )
    with socket.create_server(("127.0.0.1", 0)) as listener:
        slow_clients.drop_stalled_readers(listener)
        server.address = listener.getsockname()
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        eventually(lambda: server.started)
        yield server
        server.should_exit = server.force_exit = True
        thread.join()


@pytest.fixture
def client(server):
    with socket.create_connection(server.address, timeout=20) as client:
        yield client


def read_to_end(client):
    with suppress(ConnectionResetError), client.makefile("rb") as answer:
        return answer.read()
    return b""


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HTTP/1.1\r\nHost: local",
        b"POST / HTTP/1.1\r\nContent-Length: 9\r\n\r\nhalf",
        b"GET / HTTP/1.1\r\n\r\nGET /next",
    ],
    ids=["nothing", "half the headers", "half the body", "half a second request"],
)
def test_a_request_that_never_arrives_is_dropped(client, sent):
    client.sendall(sent)
    assert read_to_end(client).count(b"200 OK") == sent.count(b"/next")


def test_a_slow_answer_and_an_idle_socket_are_left_alone(server, client):
    with connect("ws://{}:{}/".format(*server.address), proxy=None) as idle:
        client.sendall(b"GET /slow HTTP/1.1\r\nConnection: close\r\n\r\n")
        assert b"200 OK" in read_to_end(client)
        idle.send("still here")
        assert idle.recv(20) == "still here"


def test_endless_headers_are_refused(client):
    client.sendall(b"GET / HTTP/1.1\r\nCookie: " + b"a" * slow_clients.MAX_HEAD_BYTES)
    assert b"headers are too long" in read_to_end(client)


def test_requests_cannot_be_piled_up_on_one_connection(client):
    client.sendall(b"GET / HTTP/1.1\r\n\r\n" * 500)
    assert read_to_end(client).count(b"200 OK") < slow_clients.MAX_PIPELINED


@pytest.mark.skipif(not hasattr(socket, "TCP_USER_TIMEOUT"), reason="This needs Linux.")
def test_an_answer_that_is_never_read_is_dropped(server, client):
    client.sendall(b"GET /big HTTP/1.1\r\n\r\n")
    assert client.recv(12) == b"HTTP/1.1 200"
    eventually(lambda: not server.server_state.connections, patience=20)

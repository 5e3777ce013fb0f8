import json
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.people import bearer


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.greeting = self.receive()

    def receive(self):
        return json.loads(self.connection.recv(timeout=20))

    def ask(self, message):
        self.connection.send(json.dumps(message) if isinstance(message, dict) else message)
        return self.answer()

    def answer(self):
        """The next message that is not a push."""
        while (message := self.receive())["type"] == "game" and not message.get("ack"):
            pass
        return message

    def send_moves(self, seq, *moves, **fields):
        return self.ask({"type": "moves", "seq": seq, "moves": moves, **fields})


@pytest.fixture
def open_socket(host):
    with ExitStack() as stack:

        def open_as(player, path, origin=f"http://{host}"):
            cookies = "; ".join(f"{k}={v.value}" for k, v in player.client.cookies.items())
            connection = connect(
                f"ws://{host}/ws/{path}",
                origin=origin,
                additional_headers={"Cookie": cookies},
                proxy=None,
            )
            return Socket(stack.enter_context(connection))

        yield open_as


@pytest.fixture
def script(host):
    with ExitStack() as stack:

        def open_with(secret, game, **headers):
            address = f"ws://{host}/ws/games/{game['id']}"
            connection = connect(address, additional_headers=bearer(secret) | headers, proxy=None)
            return Socket(stack.enter_context(connection))

        yield open_with


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.answer()
    return closed.value.rcvd.code

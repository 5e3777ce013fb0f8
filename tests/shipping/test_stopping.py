import json
import signal
from socket import create_connection

import pytest
from websockets import ConnectionClosed

from tests.shipping.visitors import Visitor

SERVICE_RESTART = 1012


def test_a_stop_finishes_requests_and_tells_sockets_to_come_back(web, new_database):
    site = web(new_database("postgres")).start()
    ada = Visitor(site)
    game = ada.post("games")
    body = json.dumps({"seq": 0, "moves": ["deal"]}).encode()
    headers = ada.credentials | {
        "Host": "localhost",
        "Content-Type": "application/json",
        "Content-Length": len(body),
        "Expect": "100-continue",
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    with ada.socket(game) as socket, create_connection(("127.0.0.1", site.port), 60) as request:
        request.sendall(f"POST /api/v1/games/{game['id']}/moves HTTP/1.1\r\n{head}\r\n".encode())
        assert request.recv(100).startswith(b"HTTP/1.1 100")
        site.process.send_signal(signal.SIGTERM)
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(60)
        assert closed.value.rcvd.code == SERVICE_RESTART
        request.sendall(body)
        assert request.recv(100).startswith(b"HTTP/1.1 200")
    with site.process as process:
        assert process.wait(60) == 0
    assert ada.go_to(site.start()).get(f"games/{game['id']}")["seq"] == 1

"""The real server says what the sync simulation's stand-in server says.

frontend/tests/simulation/contract/contract.test.ts records the transcripts from the stand-in.
"""

import hashlib
import json
import re
from contextlib import ExitStack
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import Client
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.players import PASSWORD

TRANSCRIPTS = Path(__file__).parents[3] / "frontend/tests/simulation/contract"
BULKY = {"board", "legal", "opening"}
COOKIES = ("csrftoken", "sessionid", "signed_out", "visitor")
PLAYER_ID = re.compile(r"(?!0{8})[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
PASSWORDS = dict.fromkeys(["password", "password1", "password2"], PASSWORD)


class Replay:
    """Has a method for each kind of line in a transcript."""

    def __init__(self, host, clock, backup, closing):
        self.host, self.clock, self.backup, self.closing = host, clock, backup, closing
        self.jars, self.sockets, self.players = {}, {}, []

    def request(self, by, method, path, answer, body=None, lost=False, tokenless=False):
        jar = self.jars.setdefault(by, {})
        client = Client(enforce_csrf_checks=True)
        client.cookies.load(jar)
        headers = {} if tokenless else {"X-CSRFToken": jar.get("csrftoken", "")}
        if method == "GET":
            response = client.get(path)
        elif path.startswith("/api/"):
            data = self.with_ids(json.dumps(body))
            response = client.post(path, data, "application/json", headers=headers)
        else:
            response = client.post(path, body | PASSWORDS, headers=headers)
        sent = {name: cookie.value for name, cookie in response.cookies.items()}
        changed = {n: sent[n] for n in COOKIES if n in sent and sent[n] != jar.get(n, "")}
        if not lost:
            self.jars[by] = {name: value for name, value in (jar | changed).items() if value}
        got = {"status": response.status_code, "cookies": list(changed)}
        if path.startswith("/api/"):
            got["body"] = self.abridged(response.content.decode())
        assert got == answer

    def set_cookie(self, by, name, value):
        self.jars[by][name] = self.with_ids(value)

    def connect(self, by, game, admitted):
        cookies = "; ".join(f"{name}={value}" for name, value in self.jars[by].items())
        try:
            self.sockets[by] = self.closing.enter_context(
                connect(
                    f"ws://{self.host}/ws/games/{game}",
                    origin=f"http://{self.host}",
                    additional_headers={"Cookie": cookies},
                    proxy=None,
                )
            )
        except InvalidStatus:
            assert not admitted
        else:
            assert admitted

    def send(self, by, message):
        self.sockets[by].send(json.dumps(message))

    def hear(self, by, message):
        try:
            got = self.abridged(self.sockets[by].recv(timeout=20))
        except ConnectionClosed as closed:
            got = {"closed": closed.rcvd.code}
        assert got == message

    def wait(self, seconds):
        self.clock.shift(seconds)

    def back_up(self):
        call_command("dumpdata", "accounts", "games", "sessions", output=self.backup, verbosity=0)

    def restore(self):
        call_command("flush", interactive=False, verbosity=0)
        call_command("loaddata", self.backup, verbosity=0)

    def with_ids(self, text):
        return re.sub(r"player-(\d+)", lambda match: self.players[int(match[1]) - 1], text)

    def abridged(self, text):
        def number(match):
            if match[0] not in self.players:
                self.players.append(match[0])
            return f"player-{self.players.index(match[0]) + 1}"

        return json.loads(PLAYER_ID.sub(number, text), object_hook=abridge)


def abridge(fields):
    def digest(value):
        return hashlib.sha256(json.dumps(value, separators=(",", ":")).encode()).hexdigest()[:8]

    return {
        name: digest(value) if name in BULKY else value is not None if name == "change" else value
        for name, value in fields.items()
        if name not in ("detail", "rating")
    }


def test_there_are_transcripts():
    assert list(TRANSCRIPTS.glob("*.jsonl"))


@pytest.mark.parametrize("path", sorted(TRANSCRIPTS.glob("*.jsonl")), ids=lambda path: path.stem)
def test_the_real_server_keeps_to_the_transcript(path, host, clock, tmp_path):
    with ExitStack() as closing:
        replay = Replay(host, clock, tmp_path / "backup.json", closing)
        for number, line in enumerate(path.read_text().splitlines(), 1):
            exchange = json.loads(line)
            print(f"{path.name}:{number}")
            getattr(replay, exchange.pop("do"))(**exchange)

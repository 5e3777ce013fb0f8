"""Ways to carry a batch to a web process. Each gives the answer, or None if there was none."""

import json
import random
from collections import Counter
from contextlib import ExitStack, suppress

import httpx
from websockets import ConnectionClosed, InvalidMessage, InvalidStatus


class Http:
    def __init__(self, visitor, game):
        self.visitor, self.route = visitor, f"/api/v1/games/{game['id']}/moves"

    def ask(self, batch):
        with suppress(httpx.TransportError):
            headers = self.visitor.credentials
            return self.visitor.http.post(self.route, json=batch, headers=headers).json()

    def close(self):
        pass


class Socket:
    patience = 60

    def __init__(self, visitor, game):
        self.visitor, self.game = visitor, game
        self.connection, self.opened = None, ExitStack()

    def ask(self, batch):
        try:
            if self.connection is None:
                self.connection = self.opened.enter_context(self.visitor.socket(self.game))
            self.send(json.dumps({"type": "moves", "ref": batch["seq"], **batch}))
            return self._answer_to(batch["seq"])
        except InvalidStatus as refusal:
            return json.loads(refusal.response.body)
        except (OSError, ConnectionClosed, InvalidMessage):
            return self.close()

    def _answer_to(self, ref):
        with suppress(TimeoutError):
            while (answer := self.receive()).get("ref") != ref:
                pass
            return answer

    def send(self, message):
        self.connection.send(message)

    def receive(self):
        return json.loads(self.connection.recv(self.patience))

    def close(self):
        self.connection = None
        self.opened.close()


class LossySocket(Socket):
    """Drops, doubles and reorders what is sent, and drops answers."""

    MISHAPS = ("dropped", "doubled", "delayed", "answer dropped")
    patience = 0.2

    def __init__(self, visitor, game):
        super().__init__(visitor, game)
        self.chance, self.mishaps, self.delayed = random.Random(game["seed"]), Counter(), []

    def befalls(self, mishap):
        happens = self.chance.random() < 0.15
        self.mishaps[mishap] += happens
        return happens

    def send(self, message):
        if self.befalls("delayed"):
            self.delayed.append(message)
        elif not self.befalls("dropped"):
            for _ in range(1 + self.befalls("doubled")):
                super().send(message)
            if len(self.delayed) > 1:
                super().send(self.delayed.pop(0))

    def receive(self):
        answer = super().receive()
        return {} if self.befalls("answer dropped") else answer

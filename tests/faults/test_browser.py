"""The real client gets over each fault unaided: nothing here reloads or nudges it."""

import json
from itertools import cycle
from signal import SIGINT, SIGKILL

import pytest
from playwright.sync_api import expect

from tests.e2e.lines import SEED, WIN, after


@pytest.fixture
def site(cluster):
    return cluster.webs[0]


@pytest.fixture
def table(device):
    return device()


class Gremlin:
    """Sits in a page's sockets. It doubles every answer, and mistreats each batch in turn."""

    def __init__(self, page):
        self.mishaps = cycle([self.double, self.drop, self.delay, self.hang_up, self.double])
        self.batches, self.delayed = 0, []
        page.route_web_socket("**/ws/games/**", self.connect)

    def connect(self, client):
        server = client.connect_to_server()
        self.client, self.server = client, server
        client.on_message(self.carry)
        server.on_message(lambda answer: [client.send(answer) for _ in range(2)])

    def carry(self, message):
        if json.loads(message)["type"] != "moves":
            return self.server.send(message)
        self.batches += 1
        return next(self.mishaps)(message)

    def double(self, message):
        for copy in [message, *self.delayed, message]:
            self.server.send(copy)

    def drop(self, message):
        pass

    def delay(self, message):
        self.delayed.append(message)
        self.client.close()

    def hang_up(self, message):
        self.server.send(message)
        self.client.close()


def test_dropped_doubled_and_delayed_messages_leave_each_move_once(table):
    gremlin, played = Gremlin(table.page), 0
    table.open(f"/play/irmgard/{SEED}")
    # While the socket is down a move goes over HTTP, so there may be more moves than batches.
    while gremlin.batches < 5:
        table.play([WIN[played]], by="keys").saved()
        played += 1
        table.page.wait_for_timeout(300)
    assert table.logs() == [WIN[:played]]
    assert table.shows(after(*WIN[:played], seed=SEED))


def test_moves_made_while_everything_is_down_arrive_once_it_is_back(cluster, site, table):
    table.open(f"/play/irmgard/{SEED}").play(WIN[:2], by="keys").saved()
    with cluster.stopped(cluster.postgres, SIGINT):
        table.play(WIN[2:4], by="keys")
        expect(table.page.locator(".sync")).to_have_attribute("data-state", "waiting")
    table.saved()
    with cluster.stopped(cluster.redis, SIGKILL):
        table.play(WIN[4:6], by="keys").saved()
        site.stop(SIGKILL)
        table.play(WIN[6:8], by="keys")
    assert table.saved().logs() == [WIN[:8]]
    assert table.shows(after(*WIN[:8], seed=SEED))

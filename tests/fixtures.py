import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from uuid import uuid4

import pytest
import time_machine
from django.db import connections
from limits import parse

from accounts.models import User
from games.daily.schedule import closes_at, today
from games.models import Daily, Deal, Proof
from games.play import rates
from games.pool.sealed import UNTIL_TAKEN
from irmgard_site.operations.server import Server
from tests.players import PASSWORD, Player
from tests.vectors import winning_line


@pytest.fixture
def ada(db):
    return Player().sign_up("ada")


@pytest.fixture
def bob(db):
    return Player().sign_up("bob")


@pytest.fixture
def visitor(db):
    """A stranger, until they start a game."""
    return Player()


@pytest.fixture
def staff(db):
    """A superuser, named root."""
    User.objects.create_superuser("root", password=PASSWORD)
    return Player().sign_in("root")


@pytest.fixture
def clock():
    """Stands still at noon on 10 March 2025 until a test moves it."""
    with time_machine.travel(datetime(2025, 3, 10, 12, tzinfo=UTC), tick=False) as traveller:
        yield traveller


@pytest.fixture
def daily(db, clock):
    """Makes today's daily a deal that can be won. Gives its seed and a winning line."""
    seed, line = winning_line(long_seed=True)
    deal = Deal.objects.create(variant="irmgard", seed=seed, sealed_until=closes_at(today()))
    Daily.objects.create(day=today(), deal=deal)
    return seed, line


@pytest.fixture
def spare(db):
    """Puts a proved deal in the sealed pool. Gives its seed and a winning line."""
    seed, line = winning_line(long_seed=True)
    deal = Deal.objects.create(variant="irmgard", seed=seed, sealed_until=UNTIL_TAKEN)
    Proof.objects.create(deal=deal, line=line, par=len(line), win_rate=0.2, grade=2)
    return seed, line


@pytest.fixture
def at_once(transactional_db):
    """Runs functions on threads of their own, released together."""

    def run(*actions):
        barrier = threading.Barrier(len(actions))

        def released(action):
            barrier.wait()
            try:
                return action()
            finally:
                connections.close_all()

        with ThreadPoolExecutor(len(actions)) as pool:
            return list(pool.map(released, actions))

    return run


@pytest.fixture
def host(transactional_db):
    """The site's real server, on a thread, so that a test can also set its clock."""
    ready = threading.Event()
    server = Server(when_ready=ready.set)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        assert ready.wait(30)
        yield f"127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture
def allow(settings, monkeypatch):
    """Turns the limits on, and lowers one to so many an hour."""

    def lower(name, count):
        settings.RATE_LIMITS_ON = True
        monkeypatch.setattr(rates, name, rates.Rate(f"tries {uuid4()}", parse(f"{count}/hour")))

    return lower


@pytest.fixture
def dead_redis_url():
    """A port of our own that refuses connections."""
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield f"redis://127.0.0.1:{deaf.getsockname()[1]}"

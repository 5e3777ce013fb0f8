from contextlib import ExitStack
from signal import SIGINT

import pytest

from games.solver.compiling import compile_kernel, is_compiled
from tests.shipping.visitors import Visitor, eventually
from tests.vectors import winning_line

SEED, LINE = winning_line()


@pytest.fixture
def start_worker(cluster):
    # A worker gives way to everything else, so its compiling could outlast a test's wait.
    if not is_compiled():
        compile_kernel()
    with ExitStack() as workers:
        yield lambda: workers.enter_context(cluster.webs[0].worker())


def test_a_search_outlives_its_killed_worker_and_the_next_outlives_postgres(cluster, start_worker):
    ada = Visitor(cluster.webs[0])
    game = ada.play(ada.post("games", seed=SEED), LINE)
    analysis = f"games/{game['id']}/analysis"
    ada.post(analysis)

    first = start_worker()
    eventually(lambda: cluster.sql("SELECT turns FROM games_analysis WHERE turns > 0"))
    first.kill()
    first.wait()

    second = start_worker()
    beats = "SELECT worker FROM games_heartbeat WHERE worker LIKE %s"
    eventually(lambda: cluster.sql(beats, f"%:{second.pid}"))
    cluster.postgres.stop(SIGINT)
    cluster.mend()
    # This spares the test the wait for the dead worker's lease to end.
    cluster.sql("UPDATE games_analysis SET due_at = now()")
    eventually(lambda: ada.get(analysis)["done"])
    assert 0 < len(ada.get(analysis)["win"]) <= len(LINE)

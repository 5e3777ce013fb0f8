"""Real processes, broken on purpose. docs/faults.md says what should happen."""

import pytest

from tests.e2e.conftest import browser, device  # noqa: F401
from tests.faults.bots import playing_crowd
from tests.faults.cluster import running_cluster


@pytest.fixture(scope="session")
def shared_cluster():
    with running_cluster() as cluster:
        yield cluster
        assert "Faults: 0." in cluster.webs[0].run("verify")


@pytest.fixture
def cluster(shared_cluster):
    yield shared_cluster
    shared_cluster.mend()


@pytest.fixture
def crowd(cluster):
    """Bots that play all through a test. Afterwards their logs must be just what they played."""
    with playing_crowd(cluster) as crowd:
        yield crowd

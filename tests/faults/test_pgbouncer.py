"""Two web processes behind the real PgBouncer, in transaction mode."""

from signal import SIGINT, SIGKILL, SIGQUIT

import pytest

from tests.e2e.site import Site
from tests.faults.cluster import running_cluster
from tests.shipping.visitors import eventually

LOCKS = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'"


@pytest.fixture(scope="module")
def shared_cluster():
    with running_cluster(pooled=True) as cluster:
        yield cluster
        assert "Faults: 0." in cluster.webs[0].run("verify")


def test_play_goes_on_through_a_restart_of_each_part(cluster, crowd):
    for web, how in zip(cluster.webs, (SIGINT, SIGKILL), strict=True):
        web.stop(how)
        cluster.mend()
        crowd.plays_on()
    for service, how in ((cluster.pooler, SIGKILL), (cluster.postgres, SIGQUIT)):
        setbacks = {bot: len(bot.setbacks) for bot in crowd.bots}
        with cluster.stopped(service, how):
            crowd.until(lambda was=setbacks: any(len(b.setbacks) > was[b] for b in crowd.bots))
        crowd.plays_on()


def test_a_lock_is_kept_by_its_process_alone_and_ends_with_it(cluster):
    eventually(lambda: cluster.sql(LOCKS) == [(2,)])
    snapshots = "SELECT backend_xmin FROM pg_stat_activity JOIN pg_locks USING (pid)"
    eventually(lambda: cluster.sql(f"{snapshots} WHERE locktype = 'advisory'") == [(None,)] * 2)
    alone = Site("--no-worker", DATABASE_URL=cluster.pooler.url, REDIS_URL="")
    assert "Another web process" in alone.refusal("serve", "--port=0", "--no-worker")
    for web in cluster.webs:
        web.stop(SIGKILL)
    for _ in range(2):
        alone.start().stop(SIGKILL)
    eventually(lambda: cluster.sql(LOCKS) == [(0,)])


def test_the_worker_does_its_jobs(cluster, crowd):
    cluster.sql("INSERT INTO games_rankchange VALUES (DEFAULT, 1, 0, 0, 0)")
    closed = """WITH deal AS (
        INSERT INTO games_deal (variant, seed, sealed_until)
        VALUES ('irmgard', '99', '2020-01-02 01:00Z') RETURNING id
    ) INSERT INTO games_daily (day, deal_id, void) SELECT '2020-01-01', id, false FROM deal"""
    cluster.sql(closed)
    with cluster.webs[0].worker():
        eventually(lambda: cluster.sql("SELECT 1 FROM games_ratedcontest WHERE is_in_month"))
        eventually(lambda: not cluster.sql("SELECT 1 FROM games_rankchange WHERE leaderboard = 1"))

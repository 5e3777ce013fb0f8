import signal
from contextlib import ExitStack, contextmanager

import psycopg

from scripts import services
from tests.e2e.site import Site


class Cluster:
    """Two web processes, with a Postgres and a Redis of their own that a test may stop."""

    def __init__(self, postgres, redis, pooler=None):
        self.postgres, self.redis, self.pooler = postgres, redis, pooler
        urls = {"DATABASE_URL": (pooler or postgres).url, "REDIS_URL": redis.url}
        self.webs = [Site("--no-worker", IRMGARD_RATE_LIMITS="on", **urls) for _ in range(2)]

    def mend(self):
        """Starts whatever is not running."""
        for service in (self.postgres, self.redis, self.pooler):
            if service and service.process is None:
                service.start()
        down = [web for web in self.webs if not web.process or web.process.poll() is not None]
        for web in [web.launch() for web in down]:
            web.wait_until_ready()

    @contextmanager
    def stopped(self, service, how):
        if how == signal.SIGSTOP:
            service.process.send_signal(how)
        else:
            service.stop(how)
        try:
            yield
        finally:
            if service.process:
                service.process.send_signal(signal.SIGCONT)
            self.mend()

    def sql(self, query, *params):
        with psycopg.connect(self.postgres.url, autocommit=True) as database:
            cursor = database.execute(query, params)
            return cursor.fetchall() if cursor.description else None


@contextmanager
def running_cluster(*, pooled=False):
    with ExitStack() as running:
        postgres = running.enter_context(services.postgres_service())
        pooler = pooled and running.enter_context(services.pgbouncer_service(postgres.url))
        cluster = Cluster(postgres, running.enter_context(services.redis_service()), pooler)
        for web in cluster.webs:
            running.callback(lambda web=web: web.process and web.stop())
        cluster.mend()
        yield cluster

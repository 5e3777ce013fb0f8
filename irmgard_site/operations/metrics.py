"""Prometheus metrics. They have a port of their own, so no address of the site leads to them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import DatabaseError, connection
from django.utils import timezone
from prometheus_client import REGISTRY, Metric, disable_created_metrics, start_http_server
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from games.daily.schedule import today
from games.engine.variants import VARIANTS
from games.models import Analysis, CoachReport, Daily, Heartbeat
from games.pool.sealed import spare_deals


class Backlog(Collector):
    """How the workers are keeping up. It is read from the database, so they need no port."""

    def describe(self) -> Iterable[Metric]:
        # Otherwise registering would query the database.
        return []

    def collect(self) -> Iterable[Metric]:
        try:
            gauges = list(_backlog())
        except DatabaseError:
            gauges = []
        finally:
            connection.close()
        up = GaugeMetricFamily("irmgard_database_up", "1 if the database answered.", bool(gauges))
        return [up, *gauges]


def _backlog() -> Iterator[Metric]:
    workers = Heartbeat.objects.filter(seen_at__gt=timezone.now() - Heartbeat.SILENCE)
    yield GaugeMetricFamily("irmgard_workers", "Workers heard from lately.", workers.count())
    owed = Analysis.objects.filter(done=False)
    yield GaugeMetricFamily("irmgard_analyses_waiting", "Unfinished analyses.", owed.count())
    reports = CoachReport.objects.filter(done=False).count()
    yield GaugeMetricFamily("irmgard_coach_reports_waiting", "Reports not yet written.", reports)
    ahead = Daily.objects.filter(day__gt=today())
    yield GaugeMetricFamily("irmgard_dailies_ready", "Coming days with a deal.", ahead.count())
    spares = GaugeMetricFamily("irmgard_spare_deals", "Sealed deals in hand.", labels=["variant"])
    for variant in VARIANTS.values():
        spares.add_metric([variant.id], spare_deals(variant).count())
    yield spares


@contextmanager
def serving_metrics(host: str, port: int) -> Iterator[int]:
    """Yields the port, which the system chooses if it is given as 0."""
    disable_created_metrics()  # type: ignore[no-untyped-call]
    server, _ = start_http_server(port, host)
    REGISTRY.register(backlog := Backlog())
    with server:
        try:
            yield server.server_port
        finally:
            server.shutdown()
            REGISTRY.unregister(backlog)

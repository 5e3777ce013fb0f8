import os
import signal
import subprocess
from pathlib import Path

import httpx
import pytest

from tests.e2e.site import IRMGARD, Site
from tests.players import PASSWORD
from tests.shipping.visitors import eventually


@pytest.fixture
def plain(tmp_path):
    """As a newcomer runs it: SQLite, no Redis, and an empty data folder."""
    site = Site(DATABASE_URL="", REDIS_URL="", IRMGARD_DATA_DIR=str(tmp_path / "new data"))
    yield site
    if site.process and site.process.poll() is None:
        site.stop()


def processes():
    listing = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = map(str.split, listing.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if state[0] != "Z"}


def children(site):
    return {pid for pid, parent in processes().items() if parent == site.process.pid}


@pytest.mark.parametrize(
    "how", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL], ids=lambda s: s.name
)
def test_stopping_it_stops_its_worker(plain, how):
    plain.start()
    (worker,) = children(plain)
    assert plain.stop(how) == (-how if how == signal.SIGKILL else 0)
    eventually(lambda: worker not in processes())


def test_a_worker_that_dies_is_replaced(plain):
    (worker,) = children(plain.start())
    os.kill(worker, signal.SIGKILL)
    (successor,) = eventually(lambda: children(plain) - {worker})
    plain.stop()
    assert successor not in processes()


def test_a_superuser_made_first_can_use_the_admin_across_a_restart(plain):
    options = ["--noinput", "--username=root", "--email=root@example.org"]
    plain.run("createsuperuser", *options, DJANGO_SUPERUSER_PASSWORD=PASSWORD)
    with httpx.Client(base_url=plain.start().url, trust_env=False, timeout=30) as client:
        assert client.get("/healthz").status_code == 200
        assert "DEBUG" not in client.get("/nothing").text
        token = client.get("/admin/login/").cookies["csrftoken"]
        form = {"username": "root", "password": PASSWORD, "csrfmiddlewaretoken": token}
        client.post("/admin/login/", data=form)
        plain.stop()
        plain.start()
        assert "sealed" in client.get("/admin/games/daily/").text
    key = Path(plain.environment["IRMGARD_DATA_DIR"], "secret-key")
    assert key.stat().st_mode & 0o077 == 0


def test_a_port_in_use_is_named(plain, site):
    command = [IRMGARD, "serve", "--port", site.port]
    done = subprocess.run(command, env=plain.environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert f"Cannot listen on 127.0.0.1:{site.port}" in done.stderr

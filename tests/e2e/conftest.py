import json
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.site import Site
from tests.e2e.tables import DESKTOP, GESTURE_WATCH, Table, eventually
from tests.vectors import winning_line

expect.set_options(timeout=30_000)

FIRST_SETTINGS = "localStorage['irmgard.settings'] ??= %s"
POLICY_WATCH = """addEventListener('securitypolicyviolation', (event) => {
    throw new Error(`${event.violatedDirective} blocked ${event.blockedURI}`) })"""


@pytest.fixture(scope="session")
def server():
    site = Site("--no-worker").start()
    yield site
    site.stop()


@pytest.fixture
def site(server):
    yield server
    server.ensure_running()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=os.environ["CHROMIUM"], args=quiet)


@pytest.fixture
def device(browser, site):
    """Opens a browser profile of its own. An uncaught error on any of its pages fails the test."""
    contexts, errors = [], []

    def open_device(kind=DESKTOP, *, settings=None, **options):
        defaults = {"reduced_motion": "reduce", "service_workers": "block", "locale": "en-GB"}
        context = browser.new_context(**{"base_url": site.url} | defaults | kind | options)
        context.on("weberror", lambda error: errors.append(error.error))
        context.add_init_script(POLICY_WATCH)
        context.add_init_script(GESTURE_WATCH)
        chosen = json.dumps(json.dumps({"welcomed": True} | (settings or {})))
        context.add_init_script(f"if (location.host) {FIRST_SETTINGS % chosen}")
        contexts.append(context)
        return Table(context.new_page())

    yield open_device
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def table(device):
    return device()


@pytest.fixture
def todays_line(site):
    """Makes the daily a deal that can be won, and gives a winning line."""
    seed, line = winning_line(long_seed=True)
    site.python(
        "from games.daily.schedule import ensure_daily, today;"
        f"Deal.objects.filter(seed='{seed}').exclude(daily__day=today()).update(seed='{seed[::-1]}');"
        f"Deal.objects.filter(pk=ensure_daily(today()).pk).update(seed='{seed}')"
    )
    return line


@pytest.fixture(scope="session")
def compiled_kernels():
    """Left to the site's worker, which gives way to everything, this could outlast a wait."""
    for package in ("solver", "coach"):
        code = f"from games.{package}.compiling import compile_kernel; compile_kernel()"
        subprocess.run([sys.executable, "-c", code], check=True)


@pytest.fixture
def pools(compiled_kernels, site, table):
    """A worker, once it has proved its first deals. Left running, it would slow every test."""

    def has_all_difficulties():
        return len({deal["difficulty"] for deal in table.api("pool")["results"]}) == 3

    with site.worker():
        eventually(table, has_all_difficulties, seconds=600)
        yield

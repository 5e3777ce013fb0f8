from contextlib import ExitStack
from pathlib import Path

import pytest
from pyvirtualdisplay import Display

from games.pool.sealed import secret_seed
from tests.browsers.drivers import BROWSERS, DESKTOP
from tests.browsers.tab import BLANK_PAGE, Tab
from tests.e2e.conftest import site, todays_line  # noqa: F401
from tests.e2e.site import Site
from tests.vectors import winning_line

RECORDING_ERRORS = {
    "DJANGO_SETTINGS_MODULE": "error_recording",
    "PYTHONPATH": str(Path(__file__).with_name("server")),
}


@pytest.fixture(scope="session")
def server():
    started = Site("--no-worker", **RECORDING_ERRORS).start()
    yield started
    started.stop()


@pytest.fixture(scope="session")
def screen():
    with Display(size=(1600, 1200)):
        yield


@pytest.fixture(params=BROWSERS)
def browser(request):
    """Runs the test once for each browser, and gives its name."""
    return request.param


@pytest.fixture
def device(browser, server, screen, tmp_path_factory):
    """Starts a browser with an empty profile. An uncaught error in any page fails the test."""
    tabs = []
    with ExitStack() as cleanup:

        def start(size=DESKTOP, *, welcomed=True):
            driver = cleanup.enter_context(
                BROWSERS[browser](tmp_path_factory.mktemp(browser), size)
            )
            tabs.append(tab := Tab(driver, server))
            if welcomed:
                tab.visit(BLANK_PAGE)
                tab.run("""() => { localStorage['irmgard.settings'] = '{"welcomed":true}' }""")
            return tab

        yield start
        server.ensure_running()
        assert not any(errors := [tab.uncaught_errors() for tab in tabs]), errors


@pytest.fixture
def tab(device):
    return device()


@pytest.fixture
def race_line(server):
    """Gives the next race a deal without the solver, and returns a line that wins it."""
    seed, line = winning_line(long_seed=True)
    server.python(
        "from games.pool.sealed import UNTIL_TAKEN;"
        f"Deal.objects.filter(seed='{seed}').update(seed='{secret_seed()}');"
        f"deal = Deal.objects.create(variant='irmgard', seed='{seed}', sealed_until=UNTIL_TAKEN);"
        f"Proof.objects.create(deal=deal, line={line}, par={len(line)}, grade=1)"
    )
    return line

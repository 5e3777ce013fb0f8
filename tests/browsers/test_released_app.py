"""What release 09447b8 left in a browser still opens, and its app still works with this server."""

import json
from uuid import uuid4

import pytest

from tests.browsers.released.replay import (
    DAILY_SEED,
    DEALS,
    NAME,
    OWNERS_DEVICES,
    RACE_DEAL,
    VARYING,
    Replay,
    paired_values,
    recorded_store,
    recorded_traffic,
)
from tests.browsers.tab import BLANK_PAGE
from tests.e2e.lines import SEED, after
from tests.e2e.site import Site

WRITE_STORE = """(text) => new Promise((written, failed) => {
    const { version, stores, localStorage: items } = JSON.parse(text);
    Object.assign(localStorage, items);
    const opening = indexedDB.open('irmgard', version);
    opening.onupgradeneeded = () => {
        for (const [name, { keyPath, indexes, rows }] of Object.entries(stores)) {
            const store = opening.result.createObjectStore(name, { keyPath });
            for (const index of indexes) store.createIndex(...index);
            for (const [key, row] of rows) store.put(row, keyPath ? undefined : key);
        }
    };
    opening.onsuccess = () => written(opening.result.close());
    opening.onerror = failed })"""
DURATIONS = ("elapsed", "seconds")


@pytest.fixture
def empty_site(tmp_path):
    site = Site(
        "--no-worker", IRMGARD_DATA_DIR=str(tmp_path), DATABASE_URL="", REDIS_URL=""
    ).start()
    yield site
    site.stop()


def is_the_same(place, old, new):
    if place.endswith(DURATIONS) and None not in (old, new):
        return isinstance(new, int | float)
    if place == ".detail":
        return isinstance(new, str)
    return VARYING.sub("", json.dumps(old)) == VARYING.sub("", json.dumps(new))


def test_the_released_apps_requests_get_the_same_answers(empty_site):
    empty_site.python(DEALS + RACE_DEAL)
    replay, changes = Replay(empty_site, NAME), []
    for exchange in recorded_traffic():
        status, answer = replay.send(exchange)
        request = f"{exchange['method']} {exchange['path']}"
        assert status == exchange["status"], (request, answer)
        pairs = paired_values(exchange["answer"], answer)
        changes += [(request, *pair) for pair in pairs if not is_the_same(*pair)]
    assert changes == []


@pytest.fixture
def upgraded(device, site):
    """The recorded tablet with today's app, whose server has what the released one had."""
    site.python(DEALS)
    replay = Replay(site, f"p{uuid4().hex[:8]}")
    for exchange in recorded_traffic():
        if exchange["device"] in OWNERS_DEVICES:
            assert replay.send(exchange)[0] == exchange["status"]
    tab = device(welcomed=False).visit(BLANK_PAGE)
    tab.run(WRITE_STORE, json.dumps(store := replay.translated(recorded_store())))
    for name, value in replay.cookies["tablet"].items():
        tab.driver.add_cookie({"name": name, "value": value})
    tab.run("() => { navigator.serviceWorker.register('/sw.js') }")
    return tab.works_offline(), store


def test_the_released_apps_store_opens_whole_and_its_unsent_moves_are_uploaded(upgraded, site):
    tab, store = upgraded
    games = {
        game["seed"]: game
        for _, game in store["stores"]["games"]["rows"]
        if game["variant"] == "irmgard"
    }
    daily, fork, won = games[None], games["1"], games[SEED]

    # First with no server, so that all of this can only have come from the store.
    site.stop()
    assert tab.open("/").expect_moves(2).shows(after("deal", "deal", seed="2"))
    tab.expect(json.loads(store["localStorage"]["irmgard.identity"])["name"], "#account")
    looks = tab.run("() => ({ ...document.documentElement.dataset })")
    assert looks.items() >= {"theme": "dark", "felt": "wine", "fourColour": "true"}.items()
    tab.press("New").press("Hard").expect("#502$", ".deal-name")
    tab.open("/play/gypsy").expect_moves(3)
    assert tab.open(f"/games/{fork['id']}").shows(after("ce", "i*"))
    tab.visit(f"/games/{won['id']}").expect("You won.*Moves 189", "dialog")
    tab.visit(f"/games/{daily['id']}").expect_moves(7)
    tab.visit("/stats").expect("Played 4 Won 1").until(lambda: tab.count(".attendance"))

    site.start()
    assert tab.open(f"/games/{daily['id']}").shows(after(*daily["log"], seed=DAILY_SEED))
    expected = [["ce", "gb"], fork["log"], won["log"], daily["log"], ["deal", "deal"]]
    tab.until(lambda: sorted(tab.logs()) == sorted(expected), "the uploads")
    tab.until(lambda: tab.logs("gypsy") == [["deal", "deal", "undo"]], "the upload")
    figures = tab.api("me/stats")
    assert (figures["played"], figures["won"], figures["best_seconds"]) == (4, 1, won["elapsed"])

"""Plays a released version of the site in Chromium, and writes the two files beside this one.

traffic.jsonl has what its app asked of its server, with the answers. store.json has what the app
left in the browser. They are from release 09447b8. To make them again, build a clone of it and run:

    CHROMIUM=/usr/bin/chromium .venv/bin/python -m tests.browsers.released.record CLONE
"""

import json
import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl

from playwright.sync_api import expect, sync_playwright

from tests.browsers.released.replay import (
    DEALS,
    FOLDER,
    NAME,
    OWNERS_DEVICES,
    RACE_DEAL,
    VARYING,
    Replay,
)
from tests.e2e.lines import SEED, before_the_finish
from tests.e2e.site import Site
from tests.e2e.tables import DESKTOP, Table, eventually
from tests.vectors import winning_line

READ_STORE = """async () => {
    const answer = (request) => new Promise((got) => request.onsuccess = () => got(request.result));
    const db = await answer(indexedDB.open('irmgard')), stores = {};
    for (const name of db.objectStoreNames) {
        const store = db.transaction(name).objectStore(name);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
        const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
        const rows = keys.map((key, place) => [key, values[place]]);
        stores[name] = { keyPath: store.keyPath, indexes, rows };
    }
    return { version: db.version, stores, localStorage: { ...localStorage } } }"""
BLOCK_WRITES = """() => new Promise((blocked) => {
    indexedDB.open('irmgard').onsuccess = ({ target }) => {
        const games = target.result.transaction('games', 'readwrite').objectStore('games');
        (function block() { games.count().onsuccess = block; blocked() })() } })"""


class RecordedDevice(Table):
    """A browser profile whose requests are noted, and fail while it is not `online`."""

    def __init__(self, browser, site, name, traffic):
        context = browser.new_context(
            base_url=site.url, service_workers="block", reduced_motion="reduce", **DESKTOP
        )
        self.site, self.name, self.traffic, self.online = site, name, traffic, True
        context.route("**/api/v1/**", self._request)
        context.route_web_socket("**/ws/**", self._socket)
        context.on("request", self._form)
        super().__init__(context.new_page())

    def reconnect(self):
        self.online = True
        self.page.evaluate("dispatchEvent(new Event('online'))")
        return self.saved()

    def wait_for(self, method, part):
        def was_asked():
            return any(it["method"] == method and part in it["path"] for it in self.traffic)

        eventually(self, was_asked)

    def _note(self, **exchange):
        self.traffic.append({"device": self.name, **exchange})

    def _request(self, route):
        if not self.online:
            return route.abort()
        request, response = route.request, route.fetch()
        self._note(
            method=request.method,
            path=request.url.removeprefix(self.site.url),
            sent=request.post_data_json,
            status=response.status,
            answer=response.json() if response.body() else None,
        )
        return route.fulfill(response=response)

    def _form(self, request):
        if request.method == "POST" and request.is_navigation_request():
            fields = dict(parse_qsl(request.post_data))
            del fields["csrfmiddlewaretoken"]
            path = request.url.removeprefix(self.site.url)
            self._note(method="FORM", path=path, sent=fields, status=302, answer=None)

    def _socket(self, socket):
        if not self.online:
            return socket.close()
        path, server = socket.url[socket.url.index("/ws/") :], socket.connect_to_server()
        # The first message answers the connection itself, and has no ref.
        unanswered = {None: None}

        def send(text):
            if self.online:
                unanswered[json.loads(text)["ref"]] = json.loads(text)
                server.send(text)

        def receive(text):
            message = json.loads(text)
            if (ref := message.get("ref")) in unanswered:
                sent = unanswered.pop(ref)
                self._note(method="SOCKET", path=path, sent=sent, status=101, answer=message)
            if self.online:
                socket.send(text)

        socket.on_message(send)
        return server.on_message(receive)


def fill_the_store(tablet, phone):
    """Leaves the tablet with a game of each kind, and with settings and cached answers."""
    tablet.open("/play/irmgard/1").press("Dismiss")
    tablet.play(["ce"]).saved().sign_up(NAME)
    tablet.open("/play/irmgard/1").press("Menu")
    tablet.press("Settings")
    for label in ("Dark", "Wine", "Four suit colours", "Only picks it up"):
        tablet.page.get_by_label(label).check()
    tablet.press("Close")

    phone.sign_in(NAME)
    phone.open("/play/irmgard/1")
    tablet.online = False
    tablet.play(["i*"])
    phone.play(["gb"]).saved()
    expect(tablet.reconnect().notices).to_contain_text("a game of their own")

    tablet.open(f"/play/irmgard/{SEED}").online = False
    tablet.play(before_the_finish(), by="keys").press("Finish")
    expect(tablet.reconnect().dialog).to_contain_text("rank 1")

    tablet.open("/play/gypsy/1").play(["deal"]).saved().press("New")
    tablet.page.get_by_label("Game", exact=True).select_option("irmgard")
    tablet.press("easy")
    tablet.page.goto("/daily")
    tablet.press("Start")
    daily = winning_line(long_seed=True)[1]
    tablet.ready().play(daily[:6], by="keys").saved()
    daily_page = tablet.page.url
    tablet.page.goto("/stats")
    expect(tablet.page.locator(".attendance")).to_be_visible()

    tablet.open(daily_page).saved().online = False
    tablet.page.keyboard.press("d")
    tablet.open("/play/gypsy/1").play(["deal"]).press("Undo")
    tablet.open("/play/irmgard/2").play(["deal"])
    tablet.open("/play/irmgard/2").page.evaluate(BLOCK_WRITES)
    tablet.play(["deal"]).page.goto("/healthz")
    return tablet.page.evaluate(READ_STORE)


def use_the_other_screens(host, visitor):
    host.open("/play/irmgard/3").play(["deal"]).saved().press("Irmgard #3")
    host.press("Let others watch")
    visitor.open(host.page.get_by_label("Link to watch").input_value()).expect_moves(1)
    host.wait_for("SOCKET", "/ws/watch/")
    visitor.page.goto(f"/deals/irmgard/{SEED}")
    visitor.follow(f"Replay the game of {NAME}")
    visitor.ready()
    host.press("Stop sharing")
    host.wait_for("DELETE", "/watch")
    host.follow("Review")
    host.press("Review this game")
    host.wait_for("POST", "/analysis")
    host.wait_for("GET", "/analysis")

    host.page.goto("/races")
    host.page.get_by_label("Game").select_option("yeast-dough")
    host.press("Make a room")
    room = host.page.get_by_label("Link to this race").input_value()
    visitor.page.goto(room)
    visitor.press("Join the race")
    host.press("Start the race")
    for racer in (host, visitor):
        racer.ready().play(["deal"], by="keys").saved()
    for racer in (host, visitor):
        racer.page.goto(room)
        racer.press("Give up")
        racer.press("Yes, give up")
        expect(racer.page.get_by_role("button", name="Rematch")).to_be_visible()
    host.press("Rematch")
    expect(host.page.get_by_text("1 of 8")).to_be_visible()


def one_at_a_time(site, traffic, store):
    """The app's requests overlap, so they are sent again in turn, for answers that can recur."""
    replay, exchanges, seen = Replay(site, NAME), [], set()
    for exchange in traffic:
        status, answer = replay.send(exchange)
        exchange = replay.translated(exchange | {"answer": None})
        is_read = exchange["method"] in ("GET", "SOCKET") and not exchange["sent"]
        gist = VARYING.sub("", json.dumps([exchange["device"], exchange["path"], answer]))
        # Whether a room is read during its countdown depends on the machine's speed.
        if not (is_read and (gist in seen or '"starting"' in gist)):
            exchanges.append(exchange | {"status": status, "answer": answer})
        seen.add(gist)
    return exchanges, replay.translated(store)


@contextmanager
def new_site(clone):
    with tempfile.TemporaryDirectory() as folder:
        site = Site("--no-worker", IRMGARD_DATA_DIR=folder)
        site.program = str(Path(clone, ".venv/bin/irmgard"))
        site.start()
        try:
            site.python(DEALS + RACE_DEAL)
            yield site
        finally:
            site.stop()


def main(clone):
    expect.set_options(timeout=30_000)
    with new_site(clone) as site, sync_playwright() as playwright:
        quiet = ["--disable-background-networking"]
        browser = playwright.chromium.launch(executable_path=os.environ["CHROMIUM"], args=quiet)
        names, traffic = [*OWNERS_DEVICES, "host", "visitor"], []
        devices = [RecordedDevice(browser, site, name, traffic) for name in names]
        store = fill_the_store(*devices[:2])
        devices[1].online = False
        use_the_other_screens(*devices[2:])
    with new_site(clone) as site:
        traffic, store = one_at_a_time(site, traffic, store)
    lines = [json.dumps(exchange, separators=(",", ":")) + "\n" for exchange in traffic]
    (FOLDER / "traffic.jsonl").write_text("".join(lines))
    (FOLDER / "store.json").write_text(json.dumps(store) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])

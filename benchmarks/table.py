"""How quickly the table answers, and how much a first visit loads.

    PYTHONPATH=scripts python -m benchmarks.table [phone|desktop]

It plays the middle of a game, when the table is fullest, and reads from Chromium's trace how long
the main thread works between each gesture and the frame that shows it. It does so twice:

- At full speed, counting the thread's CPU time and multiplying by four. Time lost to other
  processes is left out, so a busy machine changes this figure little.
- With Chromium's own fourfold throttle, counting wall time. This needs two idle cores.

The floor is the same measure of a page that only moves one box, which shows the machine's speed.
"""

import argparse
import gzip
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import services
from playwright.sync_api import Browser, Page, Response, sync_playwright

from games.engine.hint import hint
from games.engine.moves import play
from games.engine.notation import Bank, Move, Shift, format_move
from games.engine.position import opening
from games.engine.variants import IRMGARD

Event = dict[str, Any]
Point = tuple[float, float]

SEED = "11"
FIRST_MOVE, LAST_MOVE = 42, 82
SLOWDOWN = 4
FLIGHT_MS = 220
SCREENS: dict[str, dict[str, Any]] = {
    "phone": {
        "viewport": {"width": 360, "height": 640},
        "device_scale_factor": 2,
        "has_touch": True,
        "is_mobile": True,
    },
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
TOP_OF_CARD = """([column, count]) => {
    const cards = [...document.querySelectorAll(`[data-pile=c${column}]`)];
    const boxes = cards.map((card) => card.getBoundingClientRect()).sort((a, b) => a.y - b.y);
    const space = document.querySelectorAll('.column')[column];
    const box = boxes.at(-count) ?? space.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + 5] }"""
CARDS_AT_REST = """async () => {
    const flights = () => document.querySelector('.cards').getAnimations({subtree: true});
    while (flights().length) await Promise.allSettled(flights().map(({finished}) => finished)) }"""
CENTRE_OF_PILE = """(name) => {
    const box = document.querySelector(`.pile.${name}`).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2] }"""

FLOOR_DRAGS = 30
FLOOR_PAGE = """<meta name="viewport" content="width=device-width">
    <body style="touch-action: none; height: 100vh">
    <div id="box" style="width: 40px; height: 56px; background: red; will-change: transform"></div>
    <script>onpointermove = ({x, y}) => box.style.translate = `${x}px ${y}px`;
    onpointerup = () => box.style.translate = ""</script>"""


@contextmanager
def running_site() -> Iterator[str]:
    with tempfile.TemporaryDirectory() as data:
        environment = os.environ | {"IRMGARD_DATA_DIR": data, "DATABASE_URL": "", "REDIS_URL": ""}
        command = [sys.executable, "-m", "irmgard_site", "serve", "--port=0", "--no-worker"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as site:
            try:
                assert site.stdout
                yield re.findall(r"http://\S+/", site.stdout.readline())[0]
            finally:
                site.terminate()


def first_load(browser: Browser, url: str, screen: str) -> str:
    page = browser.new_page(service_workers="block", **SCREENS[screen])
    responses: list[Response] = []
    page.on("response", lambda response: responses.append(response))
    page.goto(url, wait_until="networkidle")
    sizes = {response.url: len(gzip.compress(response.body())) for response in responses}
    figures = sum(size for address, size in sizes.items() if "/court-" in address)
    playable = sum(sizes.values()) - figures
    page.close()
    return (
        f"{playable / 1000:.1f} kB gzipped to play, then {figures / 1000:.1f} kB of court figures"
    )


def hinted_line() -> list[Move]:
    position, line = opening(IRMGARD, SEED), []
    for _ in range(LAST_MOVE):
        line.append(hint(position).moves[0])
        position = play(position, line[-1])
    return line


def open_after(page: Page, url: str, moves: list[Move]) -> None:
    page.request.get(f"{url}api/v1/me")
    token = next(c["value"] for c in page.context.cookies() if c["name"] == "csrftoken")

    def post(route: str, **body: object) -> Any:
        headers = {"X-CSRFToken": token}
        return page.request.post(f"{url}api/v1/{route}", data=body, headers=headers).json()

    game = post("games", seed=SEED, variant=IRMGARD.id)["id"]
    post(f"games/{game}/moves", seq=0, moves=[format_move(move) for move in moves])
    page.goto(f"{url}games/{game}", wait_until="networkidle")


class Player:
    """Drags runs, and taps to bank and to deal, with a finger or a mouse."""

    def __init__(self, page: Page, *, touch: bool) -> None:
        self.page = page
        self.touch = touch
        self.devtools = page.context.new_cdp_session(page)

    def make(self, move: Move) -> None:
        if isinstance(move, Shift):
            x, y = self.page.evaluate(TOP_OF_CARD, [move.source, move.count])
            target = self.page.evaluate(TOP_OF_CARD, [move.target, 1])
            self.drag((x, y), target)
        elif isinstance(move, Bank):
            self._stroke(self.page.evaluate(TOP_OF_CARD, [move.source, 1]))
        else:
            self._stroke(self.page.evaluate(CENTRE_OF_PILE, "stock"))
        # Asking any sooner would add the question's own work to the frame being timed.
        self.page.wait_for_timeout(FLIGHT_MS)
        self.page.evaluate(CARDS_AT_REST)

    def drag(self, start: Point, end: Point) -> None:
        x, y = start
        self._stroke(start, (x, y + 20), (x, y + 40), end)

    def _stroke(self, start: Point, *path: Point) -> None:
        if self.touch:
            self._finger("touchStart", start)
            for point in path:
                self._finger("touchMove", point)
            self._finger("touchEnd")
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            for point in path:
                self.page.mouse.move(*point)
            self.page.mouse.up()

    def _finger(self, phase: str, *points: Point) -> None:
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": touches})


@contextmanager
def tracing(browser: Browser, page: Page) -> Iterator[list[Event]]:
    """The list is filled when the block ends."""
    events: list[Event] = []
    browser.start_tracing(page=page, categories=["devtools.timeline", "toplevel"])
    yield events
    events += json.loads(browser.stop_tracing())["traceEvents"]


def trace_floor(browser: Browser, screen: str) -> list[Event]:
    page = browser.new_page(**SCREENS[screen])
    page.set_content(FLOOR_PAGE)
    player = Player(page, touch="has_touch" in SCREENS[screen])
    with tracing(browser, page) as events:
        for _ in range(FLOOR_DRAGS):
            player.drag((50, 200), (200, 300))
            page.wait_for_timeout(FLIGHT_MS)
    page.close()
    return events


def trace_play(browser: Browser, url: str, screen: str, *, throttle: int) -> list[Event]:
    line = hinted_line()
    page = browser.new_page(service_workers="block", **SCREENS[screen])
    open_after(page, url, line[:FIRST_MOVE])
    player = Player(page, touch="has_touch" in SCREENS[screen])
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    with tracing(browser, page) as events:
        for move in line[FIRST_MOVE:]:
            player.make(move)
    if page.locator("#moves").text_content() != f"{LAST_MOVE} moves":
        raise RuntimeError("A gesture missed its card, so the figures would mean nothing.")
    page.close()
    return events


def gestures(events: list[Event]) -> Iterator[tuple[str, Event]]:
    """The pointer events that change the screen, each named for what the player did."""
    names = {
        ("up", "pointermove"): ("hover", "up"),
        ("up", "pointerdown"): (None, "pressed"),
        ("pressed", "pointerup"): ("tap", "up"),
        ("pressed", "pointermove"): ("lift", "dragging"),
        ("dragging", "pointermove"): ("drag", "dragging"),
        ("dragging", "pointerup"): ("drop", "up"),
    }
    state = "up"
    for event in sorted((e for e in events if e["name"] == "EventDispatch"), key=lambda e: e["ts"]):
        name, state = names.get((state, event["args"]["data"]["type"]), (None, state))
        if name:
            yield name, event


def work_until_frame(events: list[Event], clock: str) -> dict[str, list[float]]:
    """Milliseconds in every main-thread task from a gesture's own to the one that commits a frame.

    `clock` is the trace's "tdur" for CPU time, or "dur" for wall time.
    """
    made = list(gestures(events))
    thread = made[0][1]["pid"], made[0][1]["tid"]
    main = [e for e in events if (e["pid"], e["tid"]) == thread and "dur" in e]
    # A frame's style, layout, paint, layers and commit are all one task.
    frames = sorted(e["ts"] for e in main if e["name"] == "Layerize")
    tasks = [e for e in main if e["name"] == "ThreadControllerImpl::RunTask"]
    times = defaultdict(list)
    for name, gesture in made:
        frame = next(frame for frame in frames if frame > gesture["ts"])
        between = (t for t in tasks if t["ts"] + t["dur"] > gesture["ts"] and t["ts"] <= frame)
        times[name].append(sum(task.get(clock, 0) for task in between) / 1000)
    return times


def pooled(times: dict[str, list[float]]) -> list[float]:
    return [time for some in times.values() for time in some]


def p95(times: list[float]) -> float:
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def report(title: str, times: dict[str, list[float]], scale: int = 1) -> None:
    print(f"  {title}")
    for name, some in (times | {"all": pooled(times)}).items():
        median, high = statistics.median(some) * scale, p95(some) * scale
        print(f"    {name:6}median {median:5.1f} ms, p95 {high:5.1f} ms, of {len(some)}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the table's gestures.")
    parser.add_argument("screen", nargs="?", choices=SCREENS, default="phone")
    screen = parser.parse_args().screen
    with running_site() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=services.require("chromium"),
            args=["--disable-background-networking"],
        )
        print(f"{screen}: {first_load(browser, url, screen)}")
        floor = p95(pooled(work_until_frame(trace_floor(browser, screen), "tdur")))
        times = work_until_frame(trace_play(browser, url, screen, throttle=1), "tdur")
        report(f"CPU time at full speed, times {SLOWDOWN}", times, SLOWDOWN)
        ratio = p95(pooled(times)) / floor
        print(f"    The p95 is {ratio:.1f} times the floor's, which is {floor * SLOWDOWN:.1f} ms.")
        trace = trace_play(browser, url, screen, throttle=SLOWDOWN)
        report(f"Wall time, throttled {SLOWDOWN} times", work_until_frame(trace, "dur"))


if __name__ == "__main__":
    main()

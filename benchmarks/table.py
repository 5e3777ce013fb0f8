"""How quickly the table answers, and how much a first visit loads: python -m benchmarks.table

It plays a whole game on an emulated phone and a desktop, with Chromium's CPU slowed four times.
"""

import gzip
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, Response, sync_playwright

from games.engine.hint import hint
from games.engine.moves import play
from games.engine.notation import Bank, Move, Shift
from games.engine.position import opening
from games.engine.variants import IRMGARD

SEED = "11"
SLOWDOWN = 4
SCREENS: dict[str, dict[str, Any]] = {
    "phone": {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2},
    "desktop": {"viewport": {"width": 1440, "height": 900}},
}
STRIP = """([column, count]) => {
    const cards = [...document.querySelectorAll(`[data-pile=c${column}]`)];
    const boxes = cards.map((card) => card.getBoundingClientRect()).sort((a, b) => a.y - b.y);
    const box = boxes.at(-count) ?? document.querySelectorAll('.column')[column].getBoundingClientRect();
    return [box.x + box.width / 2, box.y + 5] }"""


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


def make(page: Page, move: Move) -> None:
    def centre(pile: str) -> list[float]:
        box = page.locator(f".pile.{pile}").bounding_box()
        assert box
        return [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    if isinstance(move, Shift):
        start = page.evaluate(STRIP, [move.source, move.count])
        end = page.evaluate(STRIP, [move.target, 1])
    elif isinstance(move, Bank):
        start, end = page.evaluate(STRIP, [move.source, 1]), centre("bank")
    else:
        start = end = centre("stock")
    page.mouse.move(start[0], start[1])
    page.mouse.down()
    page.mouse.move(end[0], end[1], steps=3)
    page.wait_for_timeout(40)
    page.mouse.up()
    page.wait_for_timeout(300 if isinstance(move, Shift | Bank) else 600)


def gesture_times(browser: Browser, url: str, screen: str) -> dict[str, list[float]]:
    page = browser.new_page(service_workers="block", **SCREENS[screen])
    page.goto(f"{url}play/irmgard/{SEED}", wait_until="networkidle")
    page.wait_for_timeout(1000)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(
        page=page, categories=["devtools.timeline", "disabled-by-default-devtools.timeline"]
    )
    position = opening(IRMGARD, SEED)
    while moves := hint(position).moves:
        make(page, moves[0])
        position = play(position, moves[0])
    events = json.loads(browser.stop_tracing())["traceEvents"]
    page.get_by_role("heading", name="You won").wait_for()
    page.close()
    return {kind: list(work_until_frame(events, kind)) for kind in ("pointerup", "pointermove")}


def work_until_frame(events: list[dict[str, Any]], kind: str) -> Iterator[float]:
    """For each such event, the main thread's busy milliseconds from it to the next frame's commit."""
    inputs = [
        e for e in events if e["name"] == "EventDispatch" and e["args"]["data"]["type"] == kind
    ]
    main = [e for e in events if e["tid"] == inputs[0]["tid"] and "dur" in e]
    commits = sorted(e["ts"] + e["dur"] for e in main if e["name"] == "Commit")
    tasks = [e for e in main if e["name"] == "RunTask"]
    for event in inputs:
        start = event["ts"]
        end = next(commit for commit in commits if commit > start)
        overlaps = (min(task["ts"] + task["dur"], end) - max(task["ts"], start) for task in tasks)
        yield sum(overlap for overlap in overlaps if overlap > 0) / 1000


def main() -> None:
    chromium = Path(os.environ.get("CHROMIUM") or shutil.which("chromium") or "chromium")
    with running_site() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=chromium, args=["--disable-background-networking"]
        )
        for screen in sys.argv[1:] or SCREENS:
            print(f"{screen}: {first_load(browser, url, screen)}")
            for kind, times in gesture_times(browser, url, screen).items():
                p95 = statistics.quantiles(times, n=20)[-1]
                print(
                    f"  {kind}: median {statistics.median(times):.1f} ms, p95 {p95:.1f} ms, of {len(times)}"
                )


if __name__ == "__main__":
    main()

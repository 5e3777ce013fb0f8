"""A room full of people behind one address, who all sign up and then all sign in."""

import statistics
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx

from benchmarks.load.clients import http_client
from benchmarks.load.resource_usage import resident_kib
from benchmarks.load.servers import Seat, Stack, running
from benchmarks.report import figure

MEMBERS = 40
ARRIVE_WITHIN_SECONDS = 2
SLIP_EVERY = 4
SECONDS_BETWEEN_MOVES = 0.05
PASSWORD = "a-long-packed-run"

Form = Callable[[str, str], dict[str, str]]


async def club() -> None:
    """40 people send a form within 2 s, ten of them after a slip, while a bystander moves."""
    with running("Postgres", rate_limits=True) as stack:
        measure(stack)


def measure(stack: Stack) -> None:
    (bystander,) = stack.seats(1)
    figure("Memory beforehand", resident_kib(stack.pid) / 1024, "MiB")
    _burst(stack, bystander, "signup", _sign_up_form)
    _burst(stack, bystander, "login", _sign_in_form)
    figure("Memory at its peak", _peak_mib(stack.pid), "MiB", at_most=250)


def _sign_up_form(name: str, typed: str) -> dict[str, str]:
    return {"username": name, "password1": PASSWORD, "password2": typed}


def _sign_in_form(name: str, typed: str) -> dict[str, str]:
    return {"login": name, "password": typed}


def _burst(stack: Stack, bystander: Seat, page: str, form: Form) -> None:
    def member(number: int) -> tuple[bool, float]:
        time.sleep(ARRIVE_WITHIN_SECONDS * number / MEMBERS)
        browser, started = browsers[number], time.perf_counter()
        for typed in ["a slip"] * (number % SLIP_EVERY == 0) + [PASSWORD]:
            answer = browser.post(f"/accounts/{page}/", data=form(f"member{number}", typed))
        return answer.is_redirect, time.perf_counter() - started

    browsers = [_browser(stack) for _ in range(MEMBERS)]
    done = threading.Event()
    with ThreadPoolExecutor(MEMBERS + 1) as threads:
        moving = threads.submit(_waits_for_moves, stack, bystander, done)
        try:
            got_in, waits = zip(*threads.map(member, range(MEMBERS)), strict=True)
        finally:
            done.set()
    for browser in browsers:
        browser.close()
    figure(f"{page}: people refused", MEMBERS - sum(got_in), at_most=0)
    figure(f"{page}: the longest wait", max(waits), "s")
    moves = moving.result()
    figure(f"{page}: a bystander's move, median", 1000 * statistics.median(moves), "ms")
    figure(f"{page}: a bystander's move, slowest", 1000 * max(moves), "ms", at_most=250)


def _browser(stack: Stack) -> httpx.Client:
    browser = httpx.Client(base_url=f"http://{stack.address}", trust_env=False, timeout=120)
    browser.headers["X-CSRFToken"] = browser.get("/accounts/login/").cookies["csrftoken"]
    return browser


def _waits_for_moves(stack: Stack, seat: Seat, done: threading.Event) -> list[float]:
    waits: list[float] = []
    with http_client(stack, seat.cookie) as client:
        game = f"games/{seat.game_id}"
        seq = client.get(game).raise_for_status().json()["seq"]
        while not done.wait(SECONDS_BETWEEN_MOVES):
            started, batch = time.perf_counter(), {"seq": seq, "moves": ["deal", "undo"]}
            if client.post(f"{game}/moves", json=batch).is_success:
                seq += 2
            waits.append(time.perf_counter() - started)
    return waits


def _peak_mib(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024

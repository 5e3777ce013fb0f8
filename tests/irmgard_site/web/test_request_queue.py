import asyncio

import pytest
from asgiref.sync import async_to_sync
from django.test import RequestFactory

from games.concurrency_limits import FOR_A_BROWSER, FOR_AN_ADDRESS
from irmgard_site.web import request_queue
from irmgard_site.web.request_queue import RequestQueue


def request(cookie, method="GET", path="/api/v1/me", address="192.0.2.1"):
    return RequestFactory().generic(method, path, HTTP_COOKIE=cookie, REMOTE_ADDR=address)


@async_to_sync
async def running_at_once(requests, turns=None, look=None, earlier=()):
    turns, running = turns or RequestQueue(), []
    for request, cpu_seconds in earlier:
        turns.charge(request, cpu_seconds)

    async def run(request):
        async with turns.take(request):
            running.append(request)
            await asyncio.Event().wait()

    tasks = [asyncio.create_task(run(request)) for request in requests]
    await asyncio.sleep(0)
    seen = look() if look else list(running)
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
    return seen


def test_a_browsers_backlog_does_not_hold_up_its_neighbour():
    neighbour = request("bob")
    running = running_at_once([*(request("ada") for _ in range(20)), neighbour])
    assert running[FOR_A_BROWSER:] == [neighbour]


def test_changing_cookies_gains_no_more_than_the_addresss_share():
    stranger = request("", address="192.0.2.2")
    running = running_at_once([*(request(f"n={n}") for n in range(20)), stranger])
    assert running[FOR_AN_ADDRESS:] == [stranger]


def test_a_rooms_sign_ins_do_not_hold_up_its_moves_or_pages():
    sign_ins = [request(f"n={n}", "POST", "/accounts/login/") for n in range(30)]
    others = [request("ada", "POST", "/api/v1/games"), request("ada", path="/records")]
    assert running_at_once(sign_ins + others)[-2:] == others


def test_the_line_has_an_end_and_empties(settings, monkeypatch):
    settings.RATE_LIMITS_ON = True
    monkeypatch.setattr(request_queue, "MAX_WAITING", 5)
    turns, requests = RequestQueue(), [request("ada")] * 5
    assert running_at_once(requests, turns, lambda: turns.is_full(request("bob")))
    assert not turns.is_full(request("bob"))


@pytest.mark.parametrize(("costs", "may_run"), [([0.001] * 9, 2), ([60], 1), ([60, 60], 0)])
def test_costly_requests_slow_only_the_browser_that_made_them(settings, costs, may_run):
    settings.RATE_LIMITS_ON = True
    ada, bob = request("ada"), request("bob")
    running = running_at_once([ada, ada, bob], earlier=[(ada, cost) for cost in costs])
    assert running == [ada] * may_run + [bob]

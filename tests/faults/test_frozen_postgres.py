"""A frozen Postgres closes no connection, and its machine still acknowledges every packet."""

import json
import os
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import httpx
import pytest
from websockets import InvalidStatus

from tests.shipping.visitors import Visitor, eventually


@contextmanager
def frozen(cluster):
    """Each of its connections is a process of its own."""
    backends = [pid for (pid,) in cluster.sql("SELECT pid FROM pg_stat_activity")]

    def send(how):
        for pid in [cluster.postgres.process.pid, *backends]:
            with suppress(ProcessLookupError):
                os.kill(pid, how)

    send(signal.SIGSTOP)
    try:
        yield
    finally:
        send(signal.SIGCONT)
        for web in cluster.webs:
            eventually(lambda web=web: web.process.poll() is not None or is_healthy(web))


def is_healthy(web):
    return httpx.get(f"{web.url}/healthz", trust_env=False, timeout=60).status_code == 200


def test_everything_is_answered_with_503_and_then_recovers(cluster):
    ada = Visitor(cluster.webs[0]).sign_up("frozen")
    game = ada.post("games")
    batch = {"seq": 0, "moves": ["deal"]}
    paths = ["/healthz", "/api/v1/me", "/records", "/accounts/login/", "/admin/"]
    with ada.socket(game) as socket, ThreadPoolExecutor(41) as threads:
        with frozen(cluster):
            socket.send(json.dumps({"type": "moves", **batch}))
            route = f"/api/v1/games/{game['id']}/moves"
            move = threads.submit(ada.http.post, route, json=batch, headers=ada.credentials)
            answers = [*threads.map(ada.http.get, paths * 8), move.result()]
            assert {answer.status_code for answer in answers} == {503}
            assert json.loads(socket.recv(60))["code"] == "unavailable"
            with pytest.raises(InvalidStatus, match="503"), ada.socket(game):
                pass
            assert ada.http.get("/play/irmgard/1").status_code == 200
        socket.send(json.dumps({"type": "moves", **batch}))
        assert json.loads(socket.recv(60))["ack"]
    assert ada.get(f"games/{game['id']}/moves")["moves"] == ["deal"]


def test_the_crowd_loses_no_move_and_a_web_process_can_still_be_stopped(cluster, crowd):
    with frozen(cluster):
        crowd.until(lambda: all("unavailable" in bot.setbacks for bot in crowd.bots))
        assert cluster.webs[1].stop(signal.SIGTERM) == 0
    cluster.mend()
    crowd.plays_on()


def test_a_long_query_is_not_taken_for_a_freeze(cluster):
    sleep = "from django.db import connection as c; c.cursor().execute('SELECT pg_sleep(6)')"
    assert cluster.webs[0].python(f"{sleep}; print('done')") == "done\n"

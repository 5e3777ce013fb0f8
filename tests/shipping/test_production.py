"""The set-up of docs/hosting.md. The tests play the proxy's part, by sending its headers."""

import json
import os
from socket import create_connection

import httpx
import pytest
from websockets import InvalidStatus
from websockets.sync.client import connect

NAME = "cards.example"
PRODUCTION = {
    "IRMGARD_HOSTS": NAME,
    "IRMGARD_HTTPS": "on",
    "IRMGARD_PROXIES": "127.0.0.1",
    "IRMGARD_RATE_LIMITS": "on",
    "EMAIL_URL": "smtp://127.0.0.1",
}
CSRF_TOKEN = "x" * 32


@pytest.fixture
def production(web, new_database):
    return web(new_database("postgres"), REDIS_URL=os.environ["REDIS_URL"], **PRODUCTION)


def forward(site, method, path, *, client="192.0.2.1", scheme="https", **headers):
    headers = {
        "Host": NAME,
        "Origin": f"https://{NAME}",
        "Cookie": f"csrftoken={CSRF_TOKEN}",
        "X-CSRFToken": CSRF_TOKEN,
        "X-Forwarded-For": client,
        "X-Forwarded-Proto": scheme,
    } | headers
    return httpx.request(method, site.url + path, headers=headers, trust_env=False, timeout=60)


def test_the_deployment_check_is_clean(production):
    report = production.run("check", "--deploy", "--fail-level=WARNING")
    # The silenced one does not recognise our subclass of the CSRF middleware.
    assert report == "System check identified no issues (1 silenced).\n"


def test_it_speaks_https_through_the_proxy(production):
    site = production.start()
    assert forward(site, "GET", "/daily", scheme="http").headers["Location"] == (
        f"https://{NAME}/daily"
    )
    assert httpx.get(f"{site.url}/healthz", trust_env=False, timeout=60).status_code == 200
    assert "IRMGARD_HOSTS" in forward(site, "GET", "/", Host="other.example").text
    assert forward(site, "POST", "/api/v1/games", Origin=f"http://{NAME}").status_code == 403

    started = forward(site, "POST", "/api/v1/games")
    assert "max-age=31536000" in started.headers["Strict-Transport-Security"]
    session, *flags = started.headers["Set-Cookie"].split("; ")
    assert {"HttpOnly", "Secure", "SameSite=Lax"} <= set(flags)

    def open_socket(origin):
        return connect(
            f"ws://{NAME}/ws/games/{started.json()['id']}",
            sock=create_connection(("127.0.0.1", site.port)),
            origin=origin,
            additional_headers={"Cookie": session, "X-Forwarded-Proto": "https"},
        )

    with open_socket(f"https://{NAME}") as socket:
        assert json.loads(socket.recv(60))["type"] == "game"
    with pytest.raises(InvalidStatus, match="403"), open_socket(f"http://{NAME}"):
        pass


def test_limits_count_the_address_that_the_proxy_saw(production):
    site = production.start()
    # A limit that is counted in the database, and one that is counted in Redis.
    for path, allowed in [("/accounts/signup/", 120), ("/admin/login/", 10)]:
        # A client can send a header of its own, to which the proxy adds the truth.
        claims = [f"198.51.100.{number}, 192.0.2.7" for number in range(allowed + 1)]
        answers = [forward(site, "POST", path, client=claim).status_code for claim in claims]
        assert answers == [200] * allowed + [429]
        assert forward(site, "POST", path, client="192.0.2.8").status_code == 200
    # Every address on one IPv6 network counts as one.
    for number in range(11):
        answer = forward(site, "POST", "/admin/login/", client=f"2001:db8::{number}")
    assert answer.status_code == 429
    assert forward(site, "POST", "/admin/login/", client="2001:db8:0:1::").status_code == 200


def test_nobody_but_the_proxy_is_believed(production):
    production.environment["IRMGARD_PROXIES"] = "127.0.0.2"
    assert forward(production.start(), "GET", "/daily").status_code == 301

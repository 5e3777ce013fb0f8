"""The manual's block for nginx, in a real nginx, on a port other than 443."""

import json
import re
import ssl
from pathlib import Path

import httpx
from websockets.sync.client import connect

from scripts import services
from tests.shipping.certificates import localhost_certificate

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"


def nginx_before(site, folder):
    certificate, key = localhost_certificate(folder)
    port = services.free_port()
    block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    for written, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/cards.example.pem": certificate,
        "/etc/ssl/cards.example.key": key,
        "http://127.0.0.1:8000": site.url,
    }.items():
        assert written in block
        block = block.replace(written, str(ours))
    kinds = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    own_files = "access_log off;" + "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid pid; events {{}} http {{ {own_files} {block} }}"
    )
    command = [services.require("nginx"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]
    # It writes this file once it listens.
    ready = ["test", "-s", folder / "pid"]
    return services.Service(f"https://localhost:{port}", command, ready=ready, folder=folder)


def test_a_game_is_played_over_https_and_a_websocket(web, new_database, tmp_path):
    site = web(new_database("sqlite"), IRMGARD_HTTPS="on", IRMGARD_PROXIES="127.0.0.1").start()
    with nginx_before(site, tmp_path).running() as nginx:
        tls = ssl.create_default_context(cafile=tmp_path / "certificate.pem")
        with httpx.Client(base_url=nginx.url, verify=tls, trust_env=False, timeout=60) as http:
            http.get("/api/v1/me").raise_for_status()
            headers = {"Origin": nginx.url, "X-CSRFToken": http.cookies["csrftoken"]}
            game = http.post("/api/v1/games", headers=headers).raise_for_status().json()
            cookies = "; ".join(f"{name}={value}" for name, value in http.cookies.items())
        with connect(
            f"{nginx.url.replace('https', 'wss')}/ws/games/{game['id']}",
            ssl=tls,
            origin=nginx.url,
            additional_headers={"Cookie": cookies},
            proxy=None,
        ) as socket:
            assert json.loads(socket.recv(60))["id"] == game["id"]

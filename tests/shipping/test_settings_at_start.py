import os
import socket
from contextlib import contextmanager
from urllib.parse import quote

import pytest

from scripts import services
from tests.faults.listening import hear, watch
from tests.shipping.certificates import localhost_certificate
from tests.shipping.visitors import Visitor


@contextmanager
def redis_with_every_door(folder):
    """Yields its URLs: plain, TLS and unix socket."""
    certificate, key = localhost_certificate(folder)
    program, port, tls_port = (
        services.require("redis-server"),
        *(services.free_port() for _ in "ab"),
    )
    command = f"--bind 127.0.0.1 --port {port} --unixsocket redis.sock --requirepass p/w#"
    command += f" --tls-port {tls_port} --tls-auth-clients no"
    files = ["--tls-cert-file", certificate, "--tls-key-file", key]
    ready = [program.with_name("redis-cli"), "-p", str(port), "ping"]
    with services.Service(
        "", [program, *command.split(), *files], ready=ready, folder=folder
    ).running():
        yield [
            f"valkey://:p%2Fw#@127.0.0.1:{port}",
            f"rediss://:p%2Fw#@localhost:{tls_port}?ssl_ca_certs={quote(str(certificate))}",
            f"redis+unix://:p%2Fw#@{folder}/redis.sock",
        ]


def test_each_form_of_redis_url_carries_moves_and_counts_rates(web, new_database, tmp_path, capfd):
    database = new_database("postgres")
    with redis_with_every_door(tmp_path) as urls:
        sites = [web(database, REDIS_URL=url, IRMGARD_RATE_LIMITS="on").launch() for url in urls]
        ada = Visitor([site.wait_until_ready() for site in sites][-1])
        game = ada.post("games")
        for here, there in zip(sites, [*sites[1:], sites[0]], strict=True):
            with watch(there, ada, game) as watcher:
                hear(watcher, seq=game["seq"])
                game = ada.go_to(here).play(game, ["deal"])
                hear(watcher, seq=game["seq"])
        assert "WARNING" not in capfd.readouterr().err
        wrong = web(database, REDIS_URL=urls[0].replace("p%2Fw", "hunter2"))
        said = wrong.refusal("serve", "--port=0")
        assert "REDIS_URL" in said
        assert "hunter2" not in said


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("EMAIL_URL", "smtps://me:hunter2/x@127.0.0.1:465"),
        ("DATABASE_URL", "sqlite://db.sqlite3"),
        ("DATABASE_URL", "sqlite:////no/such/folder/db.sqlite3"),
        ("DATABASE_URL", "sqlite:///{text_file}"),
        ("DATABASE_URL", "postgres://me:hunter2@%2Fno%2Fsocket/db"),
        ("IRMGARD_PROXIES", "http://127.0.0.1"),
    ],
)
def test_start_up_names_a_wrong_setting(web, new_database, tmp_path, name, typed):
    (text_file := tmp_path / "notes").write_text("These are not a database. " * 100)
    site = web(new_database("sqlite"), **{name: typed.format(text_file=text_file)})
    said = site.refusal("serve", "--no-worker", "--port=0")
    assert name in said
    assert "hunter2" not in said


def test_what_load_balancers_browsers_and_odd_clients_send(web, new_database):
    site = web(new_database("postgres"), REDIS_URL=os.environ["REDIS_URL"], WEB_CONCURRENCY="many")
    http = Visitor(site.start()).http
    for host in ["10.1.2.3:8000", "[fd00::1]", "web_1"]:
        assert http.get("/healthz", headers={"Host": host}).json() == {"status": "ok"}
    assert http.get("/", headers={"Host": "10.1.2.3"}).status_code == 400
    with socket.create_connection(("127.0.0.1", site.port), timeout=60) as client:
        client.sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert client.recv(12) == b"HTTP/1.1 200"

    manifest = http.get("/static/app/manifest.webmanifest")
    assert manifest.headers["Content-Type"] == "application/manifest+json"

    for content_type in ["application/json; a*=nope''%ff", "application/json; charset=hex"]:
        headers = {"Content-Type": content_type}
        answer = http.post("/api/v1/games", content="{}", headers=headers)
        assert (answer.status_code, answer.json()["code"]) == (400, "malformed")
        assert http.get("/records?page=1", headers=headers).status_code == 400

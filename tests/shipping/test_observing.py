import json

import httpx
from prometheus_client.parser import text_string_to_metric_families

from tests.shipping.visitors import Visitor


def scrape(url):
    text = httpx.get(url, trust_env=False, timeout=60).text
    return {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }


def test_metrics_are_on_their_own_port_and_nowhere_else(web, new_database):
    site = web(new_database("postgres"), "--metrics-port=0").start()
    url = site.process.stdout.readline().split()[-1]
    assert url.startswith("http://127.0.0.1:")
    ada = Visitor(site)
    assert ada.http.get("/metrics").status_code == 404
    game = ada.post("games")
    with ada.socket(game) as socket:
        for _ in range(3):
            socket.send('{"type": "ping"}')
            socket.recv(60)
        # The event loop has counted the last answer by the time that it serves this.
        ada.get("me")
        samples = scrape(url)
    expected = {
        ("irmgard_requests_total", "POST", "/api/v1/games", "201"): 1,
        ("irmgard_requests_total", "GET", "unknown", "404"): 1,
        ("irmgard_sockets",): 1,
        ("irmgard_socket_message_seconds_count",): 3,
        ("irmgard_database_up",): 1,
        ("irmgard_workers",): 0,
        ("irmgard_spare_deals", "irmgard"): 0,
    }
    assert {key: samples[key] for key in expected} == expected
    assert site.attempt("worker", "--check").returncode == 1


def test_json_logs_have_a_line_a_request_and_no_secret(web, new_database, tmp_path):
    site = web(new_database("sqlite"), IRMGARD_LOG_FORMAT="json", IRMGARD_LOG_REQUESTS="on")
    with (tmp_path / "log").open("w") as log:
        ada = Visitor(site.launch(stderr=log).wait_until_ready())
    key = ada.post(f"games/{ada.post('games')['id']}/watch")["key"]
    ada.get(f"watch/{key}")
    # Django logs the address of a request that fails its CSRF check.
    assert ada.http.post(f"/watch/{key}").status_code == 403
    site.stop()

    log = (tmp_path / "log").read_text()
    assert key not in log
    lines = [json.loads(line) for line in log.splitlines()]
    watched = {"client": "127.0.0.1", "route": "/api/v1/watch/<id:key>", "status": 200}
    assert any(line.items() >= watched.items() for line in lines)
    assert any(line["message"].endswith("/watch/[hidden]") for line in lines)

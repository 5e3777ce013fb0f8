import pytest
from django.test import Client

PAGES = ["/", "/play/gypsy/617", "/play/gypsy", "/deals/irmgard/1", "/daily", "/games", "/stats"]


@pytest.mark.parametrize("path", PAGES)
def test_the_shell_is_the_same_for_everyone(ada, path):
    response = ada.client.get(path)
    assert response.content == Client().get(path).content
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]


def test_a_typed_seed_leads_to_the_plain_address(client):
    assert client.get("/play/irmgard/MS00617").url == "/play/irmgard/617"


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/play/irmgard/0", "Seeds start at 1"),
        ("/play/irmgard/<script>", "only digits"),
        ("/rules/klondike", "no such game"),
        ("/daily/2999-01-01", "not out yet"),
        ("/nothing", "nothing at this address"),
    ],
)
def test_a_bad_address_names_its_cause(client, db, path, cause):
    response = client.get(path)
    assert response.status_code == 404
    assert cause in response.text
    assert "<script>" not in response.text


def test_the_service_worker_is_at_the_root_and_never_cached(client, db):
    response = client.get("/sw.js")
    assert response["Content-Type"] == "text/javascript"
    assert "no-store" in response["Cache-Control"]


def test_an_oversized_form_is_refused(visitor):
    assert visitor.submit("/accounts/login/", login="a" * 70_000).status_code == 413

import re
from base64 import b64encode
from hashlib import sha256

import pytest
from django.test import Client

PAGES = ["/", "/shell", "/rules/gypsy", "/daily", "/archive", "/privacy", "/play/gypsy/617"]

pytestmark = pytest.mark.django_db


def reader_of(language):
    client = Client(headers={"Accept-Language": language})
    client.cookies["django_language"] = language
    return client


@pytest.mark.parametrize("path", PAGES)
def test_the_address_alone_decides_the_language(path):
    for address, language in [(path, "en"), (f"/de{path}", "de")]:
        english, german = reader_of("en").get(address), reader_of("de").get(address)
        assert english.status_code == 200
        assert english.content == german.content
        assert english["Content-Language"] == language
        assert f'<html lang="{language}"' in english.text
        assert not english.cookies


@pytest.mark.parametrize("path", PAGES)
def test_links_on_a_german_page_stay_german(client, path):
    links = re.findall(r'<a [^>]*href="(/[^"]*)"', client.get(f"/de{path}").text)
    one_address = ("/accounts/", "/records", "/players/", "/static/", "/language/")
    one_address += ("/circles", "/ratings")
    assert "/de/learn" in links
    assert [link for link in links if not link.startswith(("/de/", *one_address))] == []


def test_a_typed_seed_stays_in_its_language(client):
    assert client.get("/de/play/irmgard/MS00617").url == "/de/play/irmgard/617"


@pytest.mark.parametrize("path", ["/en/rules", "/it/rules", "/de/de/rules", "/de//example.org"])
def test_only_a_language_of_the_site_is_a_prefix(client, path):
    assert client.get(path).status_code == 404


def test_a_new_language_needs_no_route(client, settings):
    settings.LANGUAGES = [*settings.LANGUAGES, ("de-ch", "Schwiizerdütsch")]
    assert '<html lang="de-ch"' in client.get("/de-ch/rules").text
    assert ">Schwiizerdütsch</a>" in client.get("/de/rules").text


@pytest.mark.parametrize(
    ("start", "language", "end"),
    [
        ("/rules/gypsy", "de", "/de/rules/gypsy"),
        ("/de/archive/2", "en", "/archive/2"),
        ("/accounts/login/?from=a", "de", "/accounts/login/?from=a"),
    ],
)
def test_the_switch_keeps_the_page_without_javascript(client, start, language, end):
    link = re.search(rf'href="([^"]+)" lang="{language}"', client.get(start).text)[1]
    response = client.get(link, follow=True)
    assert response.redirect_chain[-1][0] == end
    assert f'<html lang="{language}"' in response.text
    assert client.cookies["django_language"].value == language


@pytest.mark.parametrize("page", ["//example.org", "/de//example.org", "https://example.org", "x"])
def test_the_switch_never_leaves_the_site(client, page):
    assert client.get("/language/en", {"next": page}).url == "/"


def test_the_policy_allows_the_script_that_follows_the_language(client):
    response = client.get("/shell")
    script = re.search(r"<script data-others[^>]*>(.*?)</script>", response.text, re.DOTALL)[1]
    digest = b64encode(sha256(script.encode()).digest()).decode()
    assert f"'sha256-{digest}'" in response["Content-Security-Policy"]
    assert "data-others" in client.get("/play/irmgard/0").text
    assert "data-others" not in client.get("/de/shell").text
    assert "data-others" not in client.get("/records").text

"""Which language an answer is in, and the errors that no view makes."""

import httpx
import pytest
from django.test import Client

from games.players import records
from irmgard_site.web import request_queue
from tests.games.api.test_outage import database_down
from tests.people import body_of, words_of

GERMAN = {"Accept-Language": "de"}
NOTHING_HERE = {
    "en": "There is nothing at this address.",
    "de": "Unter dieser Adresse gibt es nichts.",
    "fr": "cette adresse.",
}


@pytest.mark.parametrize(
    ("cookie", "accepted", "language"),
    [
        ("", "", "en"),
        ("", "de-AT,de;q=0.9,en;q=0.8", "de"),
        ("", "DE", "de"),
        ("", "en-US,de;q=0.9", "en"),
        ("", "it,de;q=0.5", "de"),
        ("", "it", "en"),
        ("", "fr-CA,en;q=0.5", "fr"),
        ("", "*;;q=", "en"),
        ("de", "", "de"),
        ("klingon", "de", "de"),
    ],
)
def test_an_answer_is_in_the_first_language_that_the_site_has(db, cookie, accepted, language):
    headers = {"Cookie": f"django_language={cookie}", "Accept-Language": accepted}
    for path in ("/api/v1/nothing", "/nothing"):
        response = Client().get(path, headers=headers)
        assert response.status_code == 404
        assert NOTHING_HERE[language] in response.text
        assert response["Content-Language"] == language
        assert {"Accept-Language", "Cookie"} <= set(response["Vary"].split(", "))


@pytest.mark.parametrize(("cookie", "accepted"), [("en", "de"), ("de", "en")])
def test_a_page_follows_the_cookie_and_the_api_follows_the_header(db, cookie, accepted):
    client = Client(headers={"Cookie": f"django_language={cookie}", "Accept-Language": accepted})
    assert NOTHING_HERE[cookie] in client.get("/nothing").text
    assert client.get("/api/v1/nothing").json()["detail"] == NOTHING_HERE[accepted]


def test_a_german_address_is_german_for_everybody(db):
    response = Client().get("/de/rules/nothing", headers={"Cookie": "django_language=en"})
    assert (response.status_code, response["Content-Language"]) == (404, "de")
    assert "Diese Spielart gibt es nicht." in response.text
    assert "Accept-Language" not in response.get("Vary", "")


def test_the_admin_and_downloads_stay_english(staff):
    staff.play(staff.start(), ["deal"])
    english = body_of(staff.client.get("/accounts/export.csv"))
    staff.client.cookies["django_language"] = "de"
    assert body_of(staff.client.get("/accounts/export.csv")) == english
    assert "Log out" in words_of(staff.client.get("/admin/"))


def test_an_expired_form_an_unknown_host_and_a_long_body(ada):
    ada.client.cookies["django_language"] = "de"
    for response, status, words in [
        (ada.client.post("/accounts/bot/"), 403, "Das Formular war abgelaufen"),
        (ada.client.get("/records", headers={"Host": "other.test"}), 400, "Unter diesem Namen"),
        (ada.submit("/accounts/bot/", bot="x" * 70_000), 413, "mehr, als eine Anfrage"),
    ]:
        assert response.status_code == status
        assert words in words_of(response)


def test_a_broken_page_and_a_lost_database(db, monkeypatch):
    client = Client(headers=GERMAN, raise_request_exception=False)
    with database_down():
        lost = client.get("/records")
    monkeypatch.setattr(records, "newest_records", lambda: 1 / 0)
    broken = client.get("/records")
    assert (lost.status_code, broken.status_code) == (503, 500)
    assert "erreicht seine Datenbank nicht" in words_of(lost)
    assert "Bei uns ist etwas schiefgegangen" in words_of(broken)


def test_a_page_gives_a_long_wait_in_minutes(clock, ada, allow):
    allow("EXPORTS", 1)
    body_of(ada.client.get("/accounts/export.csv"))
    response = ada.client.get("/accounts/export.csv", headers=GERMAN)
    assert response.status_code == 429
    assert "Versuchen Sie es in 60 Minuten noch einmal." in words_of(response)


def test_requests_that_are_refused_before_any_middleware(host, settings, monkeypatch):
    with httpx.Client(base_url=f"http://{host}", headers=GERMAN, trust_env=False) as http:
        unreadable = http.get("/records", headers={"Content-Type": "text/plain; charset=hex"})
        settings.RATE_LIMITS_ON = True
        monkeypatch.setattr(request_queue, "MAX_WAITING", 0)
        crowded = http.get("/api/v1/me")
    assert "Der Server hat diese Anfrage nicht verstanden." in unreadable.text
    assert "zu viele Anfragen auf einmal" in crowded.json()["detail"]
    assert unreadable.headers["Content-Language"] == crowded.headers["Content-Language"] == "de"

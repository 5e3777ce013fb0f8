import pytest

from games.models import LegalNotice
from tests.people import appoint, words_of

ADD = "/admin/games/legalnotice/add/"
PAGES = ["/", "/shell", "/rules", "/daily", "/records", "/accounts/login/", "/nothing"]


def is_linked(client):
    return {'href="/legal"' in client.get(path).text for path in PAGES}


def test_it_is_linked_from_every_page_only_while_it_is_published(staff, client):
    assert is_linked(client) == {False}
    assert client.get("/legal").status_code == 404
    worker = client.get("/sw.js").content

    staff.submit(ADD, language="en", text="Ada Lovelace", contact="ada@example.org")
    assert is_linked(client) == {True}
    assert 'href="/de/legal">Impressum<' in client.get("/de/shell").text
    assert "/de/legal" in client.get("/sitemap.xml").text
    # A changed service worker fetches its pages again.
    assert client.get("/sw.js").content != worker
    for path in ["/legal", "/privacy", "/de/privacy"]:
        assert 'href="mailto:ada@example.org"' in client.get(path).text

    staff.submit(f"/admin/games/legalnotice/{LegalNotice.objects.get().pk}/delete/", post="yes")
    assert is_linked(client) == {False}
    assert client.get("/sw.js").content == worker


def test_it_is_plain_text_with_its_line_breaks(staff, client):
    staff.submit(ADD, language="en", text="<b>Ada</b> & Co\r\n1 High Street")
    assert "&lt;b&gt;Ada&lt;/b&gt; &amp; Co<br>1 High Street" in client.get("/legal").text


def test_a_language_borrows_the_part_that_it_lacks(staff, client):
    staff.submit(ADD, language="de", text="Hauptstraße 1", contact="post@example.org")
    assert '<div lang="de"><p>Hauptstraße 1' in client.get("/legal").text
    staff.submit(ADD, language="en", text="1 High Street")
    english, german = words_of(client.get("/legal")), words_of(client.get("/de/legal"))
    assert "1 High Street" in english
    assert "post@example.org" in english
    assert "Hauptstraße 1" in german


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"text": " "}, "Give a text"), ({"contact": "javascript:alert(1)"}, "valid email")],
)
def test_a_useless_notice_is_refused(staff, fields, cause):
    assert cause in staff.submit(ADD, language="en", **fields).text
    assert not LegalNotice.objects.exists()


def test_only_a_superuser_may_publish(ada):
    appoint("ada", "add_legalnotice", "change_legalnotice")
    assert ada.submit(ADD, language="en", text="Mine").status_code == 403

"""Draws every page of tests/security/access.txt in the pseudo-language, and looks for English."""

import re
from html.parser import HTMLParser

import pytest

from games.engine.variants import VARIANTS
from tests import pseudo_language
from tests.people import following, win
from tests.security.routes import table
from tests.security.test_access import FORM, ask, undone

TYPED_BY_PLAYERS = ["Family", "ada", "bob", "script", FORM["label"], FORM["detail"]]
NAMES = "|".join([*TYPED_BY_PLAYERS, *(variant.name for variant in VARIANTS.values())])
READ_ATTRIBUTES = {"alt", "aria-label", "placeholder", "title"}
READ_META = {"description", "og:title", "og:description", "og:image:alt"}


class English(HTMLParser):
    """Collects what a reader sees or hears, unless it is code or is marked as untranslatable."""

    def __init__(self):
        super().__init__()
        self.found, self.skipped_tag = set(), None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        is_exempt = attrs.get("translate") == "no" or (tag != "html" and "lang" in attrs)
        if not self.skipped_tag and (is_exempt or tag in ("script", "style", "code", "pre")):
            self.skipped_tag = tag
        for name in READ_ATTRIBUTES & set(attrs):
            self.handle_data(attrs[name])
        if tag == "meta" and attrs.get("name", attrs.get("property")) in READ_META:
            self.handle_data(attrs["content"])

    def handle_endtag(self, tag):
        if tag == self.skipped_tag:
            self.skipped_tag = None

    def handle_data(self, data):
        if not self.skipped_tag and re.search(r"[A-Za-z]{2}", re.sub(NAMES, "", data)):
            self.found.add(" ".join(data.split()))


def english_in(html):
    parser = English()
    parser.feed(html)
    return parser.found


@pytest.fixture(autouse=True)
def disguised_german(settings, tmp_path):
    """It takes the place of German, whose addresses are already routed."""
    settings.LOCALE_PATHS = [pseudo_language.write_catalogue(tmp_path, locale="de")]


def test_the_search_finds_text_and_labels():
    page = '<p title="Help">⟦Ŵöñ⟧ <b translate="no">Grete</b> Irmgard</p><p>Lost</p>'
    assert english_in(page) == {"Help", "Lost"}


@pytest.mark.parametrize("role", ["stranger", "guest", "owner", "other"])
def test_no_page_has_untranslated_text(world, role):
    ada, bob = world.callers["owner"], world.callers["other"]
    # So that the records and the profiles have something in each list.
    win(bob, wasting=2)
    win(ada)
    bob.submit("/players/ada/follow")
    caller = world.callers[role]
    caller.client.cookies["django_language"] = "de"
    english, pages = {}, 0
    for method, path, _ in table():
        if method == "SOCKET" or path.startswith(("/admin/", "/api/")):
            continue
        with undone():
            response = ask(world, role, method, path)
            if not response.get("Location", "").startswith("/admin/"):
                response = following(caller, response)
        if response["Content-Language"] == "de" and "html" in response["Content-Type"]:
            pages += 1
            english |= dict.fromkeys(english_in(response.text), path)
    assert pages > 40
    assert not english, "\n".join(f"{path}: {text}" for text, path in english.items())

"""No page shows allauth's own words, and a page shows one notice at a time."""

from pathlib import Path

import allauth
import pytest

from tests.people import following, words_of
from tests.players import PASSWORD
from tests.security.routes import table

STOCK = str(Path(allauth.__file__).parent)
PAGES = [row.path for row in table() if row.method == "GET" and row.path.startswith("/accounts/")]


def test_every_page_is_drawn_by_a_template_of_our_own(ada, visitor):
    drawn = set()
    for player in (ada, visitor):
        for path in PAGES:
            drawn |= {page.origin.name for page in player.client.get(path).templates[:1]}
    assert len(drawn) > 12
    assert [name for name in drawn if name.startswith(STOCK)] == []


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"password2": "something else"}, "The two passwords are not the same."),
        ({"password1": "x7", "password2": "x7"}, "It needs at least 8 characters."),
        ({"password1": ""}, "Fill this in."),
        ({"email": "ada at home"}, "That does not look like an e-mail address."),
    ],
)
def test_a_forms_errors_are_in_the_sites_words(visitor, form, words):
    assert words in words_of(visitor.try_sign_up("ada", **form))


def test_signing_in_with_an_address_says_what_to_use(visitor):
    page = visitor.submit("/accounts/login/", login="ada@example.org", password=PASSWORD)
    assert "Sign in with your name" in page.text


def test_deletion_shows_one_notice_and_tells_the_device_whose_games_to_erase(visitor):
    visitor.start()
    me = visitor.sign_up("ada").get("me").json()
    visitor.submit("/accounts/privacy/", private="on")
    page = following(visitor, visitor.submit("/accounts/delete/", password=PASSWORD))
    assert page.text.count('role="status"') == 1
    assert f'id="deleted" data-player="{me["id"]}" data-merged="{me["merged"][0]}"' in page.text
    assert 'id="deleted"' not in visitor.client.get("/privacy").text


@pytest.mark.parametrize("by_script", [False, True])
def test_an_unread_notice_is_not_shown_to_the_next_person(ada, by_script):
    ada.submit("/accounts/email/", email="ada@example.org", password=PASSWORD, action_add="")
    if by_script:
        ada.client.cookies["signed_out"] = ada.get("me").json()["id"]
    ada.submit("/accounts/logout/")
    assert 'role="status"' not in ada.client.get("/accounts/login/").text

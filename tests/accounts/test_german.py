"""The account pages and their mail, for a browser that asks for German."""

import pytest
from django.core import mail

from tests.people import following, words_of
from tests.players import PASSWORD, Player


@pytest.fixture
def german(db):
    player = Player()
    player.client.defaults["HTTP_ACCEPT_LANGUAGE"] = "de-AT,de;q=0.9"
    return player


@pytest.mark.parametrize(
    ("name", "form", "words"),
    [
        ("", {}, "Bitte füllen Sie dieses Feld aus."),
        ("ADA", {}, "Dieser Name ist schon vergeben."),
        ("аԁа", {}, "Namen „ada“ zu ähnlich"),
        ("Guest 2", {}, "„Guest 2“ aussehen, sind Gästen"),
        ("Jürgen", {"password2": "anders"}, "Die beiden Passwörter stimmen nicht überein."),
        ("Jürgen", {"password1": "x7", "password2": "x7"}, "mindestens 8 Zeichen"),
        ("Jürgen", {"email": "daheim"}, "nicht wie eine E-Mail-Adresse"),
    ],
)
def test_a_forms_errors(ada, german, name, form, words):
    assert words in words_of(german.try_sign_up(name, **form))


def test_a_notice_a_date_and_a_lockout(german, limits_on, clock):
    german.sign_up("Jürgen")
    page = following(german, german.submit("/accounts/privacy/", private="on"))
    assert "Ihr Profil ist privat." in words_of(page)
    assert ". März 2025." in words_of(page)
    refused = [german.submit("/accounts/delete/", password="falsch") for _ in range(6)][-1]
    assert "Ihr Passwort wurde zu oft falsch eingegeben." in words_of(refused)


def test_mail_is_in_the_language_of_the_request_that_caused_it(german):
    german.sign_up("Jürgen", email="alt@example.org")
    german.submit("/accounts/email/", email="neu@example.org", password=PASSWORD, action_add="")
    for player in (german, Player()):
        player.submit("/accounts/password/reset/", email="alt@example.org")
    assert [message.subject for message in mail.outbox] == [
        "Irmgard: Bitte bestätigen Sie Ihre E-Mail-Adresse",
        "Irmgard: Passwort zurücksetzen",
        "Irmgard: reset your password",
    ]
    assert ["„Jürgen“" in message.body for message in mail.outbox] == [True, True, False]

import re
import socket

import pytest
from django.core import mail

from accounts.models import User
from tests.players import PASSWORD, Player

NEW_PASSWORD = "kings-go-home-first"


def link_in(message):
    return re.search(r"http://testserver(\S+)", message.body)[1]


@pytest.mark.parametrize("typed", ["Ada", " Ada ", "Ａｄａ"])
def test_a_name_is_tidied_and_signs_in_whatever_its_case(visitor, typed):
    assert visitor.sign_up(typed).name == "Ada"
    assert Player().sign_in(" aDA ").name == "Ada"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("ADA", "That name is taken."),
        ("аda", "mixes alphabets"),
        ("<b>x</b>", "cannot contain “&lt;”"),
        ("=1+1", "cannot contain “=”"),
        ("guest:1", "cannot contain “:”"),
        ("a" * 31, "at most 30"),
    ],
)
def test_a_bad_name_is_refused_with_its_cause(ada, visitor, name, cause):
    page = visitor.try_sign_up(name).text
    assert cause in page
    assert "<b>x" not in page
    assert User.objects.count() == 1


def test_a_weak_password_is_refused(visitor):
    assert (
        "too common" in visitor.try_sign_up("ada", password1="password", password2="password").text
    )


def test_two_sign_ups_for_one_name_make_one_account(at_once):
    one, other = Player(), Player()
    responses = at_once(lambda: one.try_sign_up("ada"), lambda: other.try_sign_up("ADA"))
    assert sorted(response.status_code for response in responses) == [200, 302]


def test_signing_out_leaves_a_stranger(ada):
    game = ada.start()
    assert ada.client.cookies["sessionid"]["max-age"] == 365 * 24 * 60 * 60
    ada.submit("/accounts/logout/")
    assert ada.get("me").json()["id"] is None
    assert ada.get(f"games/{game['id']}").status_code == 404


def test_changing_the_password_signs_other_devices_out(ada):
    phone = Player().sign_in("ada")
    new = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert (ada.name, phone.name) == ("ada", None)
    assert Player().sign_in("ada").name is None
    assert Player().sign_in("ada", NEW_PASSWORD).name == "ada"


def test_a_forgotten_password_is_reset_by_mail(visitor):
    Player().sign_up("ada", email="ada@example.org")
    for address in ("nobody@example.org", " Ada@Example.org "):
        assert visitor.submit("/accounts/password/reset/", email=address).status_code == 302
    (message,) = mail.outbox
    form = visitor.client.get(link_in(message)).url
    visitor.submit(form, password1=NEW_PASSWORD, password2=NEW_PASSWORD)
    assert visitor.sign_in("ada", NEW_PASSWORD).name == "ada"


def test_an_address_can_be_added_later(ada):
    ada.submit("/accounts/email/", email="ada@example.org", password=PASSWORD, action_add="")
    ada.submit(link_in(mail.outbox[0]))
    assert "ada@example.org" in ada.client.get("/accounts/").text


def reset_reaches(address):
    mail.outbox.clear()
    Player().submit("/accounts/password/reset/", email=address)
    return [message.to for message in mail.outbox] == [[address]]


def test_the_old_address_alone_resets_the_password_until_the_new_is_confirmed(visitor):
    ada = visitor.sign_up("ada", email="Old@Example.org")
    for address in ("typo@example.org", "new@example.org", " New@example.org"):
        ada.submit("/accounts/email/", email=address, password=PASSWORD, action_add="")
    typo, _, new = map(link_in, mail.outbox)
    addresses = [f"{name}@example.org" for name in ("old", "typo", "new")]
    ada.submit(typo)
    assert list(map(reset_reaches, addresses)) == [True, False, False]
    ada.submit(new)
    assert list(map(reset_reaches, addresses)) == [False, False, True]
    again = ada.submit("/accounts/email/", email="NEW@example.org", action_add="")
    assert "your address already" in again.text


def test_a_mail_server_that_is_down_breaks_no_page(visitor, settings, caplog):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = deaf.getsockname()
        Player().sign_up("ada", email="ada@example.org")
        assert (
            visitor.submit("/accounts/password/reset/", email="ada@example.org").status_code == 302
        )
    assert "Could not send" in caplog.text


def test_guessing_passwords_is_limited(ada, visitor, settings):
    settings.ACCOUNT_RATE_LIMITS = {}
    for _ in range(5):
        visitor.sign_in("ada", "wrong")
    assert visitor.sign_in("ada").name is None

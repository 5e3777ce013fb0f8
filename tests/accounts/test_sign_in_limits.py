from datetime import timedelta

import pytest
from django.core import mail
from django.core.management import call_command

from accounts import rate_limits
from accounts.models import Attempt, Token
from tests.people import account, appoint, link_in, make_token, words_of
from tests.players import PASSWORD, Player

pytestmark = pytest.mark.usefixtures("limits_on")
NEW = {"password1": "kings-go-home-first", "password2": "kings-go-home-first"}


def at(address):
    player = Player()
    player.client.defaults["REMOTE_ADDR"] = address
    return player


def guess(player, password="a slip", name="ada"):
    return player.submit("/accounts/login/", login=name, password=password)


def test_a_club_of_forty_signs_up_and_in_within_a_minute_with_two_slips_each(db, clock):
    for name in (f"member{number}" for number in range(40)):
        phone, tablet = Player(), Player()
        for _ in range(2):
            assert phone.try_sign_up(name, password2="a slip").status_code == 200
            assert guess(tablet, name=name).status_code == 200
        assert phone.sign_up(name).name == tablet.sign_in(name).name == name


def test_right_passwords_sent_together_are_never_counted_as_wrong(at_once, ada):
    devices = [Player() for _ in range(8)]
    at_once(*[lambda device=device: device.sign_in("ada") for device in devices])
    assert {device.name for device in devices} == {"ada"}


def test_a_lockout_says_how_long_it_lasts_and_then_ends(clock, ada, visitor):
    for _ in range(5):
        guess(visitor, name="ADA")
    clock.shift(timedelta(seconds=100))
    refused = guess(visitor, PASSWORD)
    assert (refused.status_code, refused["Retry-After"]) == (429, "200")
    assert "try again in 4 minutes" in words_of(refused)
    clock.shift(timedelta(seconds=200))
    assert visitor.sign_in("ada").name == "ada"


def test_one_stranger_cannot_lock_the_owner_out(clock, ada):
    stranger = at("192.0.2.1")
    for _ in range(6):
        assert [guess(stranger).status_code for _ in range(6)] == [200] * 5 + [429]
        assert Player().sign_in("ada").name == "ada"
        clock.shift(timedelta(minutes=5))


def test_guesses_from_many_addresses_are_limited_too(ada):
    answers = [guess(at(f"192.0.2.{number}")).status_code for number in range(26)]
    assert answers == [200] * 25 + [429]
    assert ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW).url == "/accounts/"


@pytest.mark.parametrize("path", ["/accounts/delete/", "/accounts/reauthenticate/"])
def test_no_strangers_guesses_block_an_accounts_own_password_forms(ada, visitor, path):
    for name in ("ada", account("ada").pk, f"id:{account('ada').pk}"):
        for _ in range(5):
            guess(visitor, name=name)
    assert ada.submit(path, password=PASSWORD).status_code == 302


@pytest.mark.parametrize("limit", ["MAIL_FROM_ACCOUNT", "MAIL_TO_RECIPIENT"])
def test_a_new_address_that_a_limit_refuses_is_not_stored(ada, limit):
    who = account("ada").pk if limit == "MAIL_FROM_ACCOUNT" else "new@example.org"
    for _ in range(20):
        rate_limits.count(getattr(rate_limits, limit), who)
    page = ada.submit("/accounts/email/", email="new@example.org", password=PASSWORD, action_add="")
    assert page.status_code == 429
    assert not account("ada").emailaddress_set.exists()


def test_the_admins_form_gives_no_further_guesses(staff, visitor):
    for _ in range(4):
        guess(visitor, name="root")
    visitor.submit("/admin/login/", username="ROOT", password="a slip")
    assert visitor.submit("/admin/login/", username="root", password=PASSWORD).status_code == 429


def test_a_reset_lifts_a_lockout(visitor):
    Player().sign_up("Ada", email="ada@example.org")
    for number in range(20):
        guess(at(f"192.0.2.{number}"))
    assert [guess(visitor).status_code for _ in range(6)][-1] == 429
    visitor.submit("/accounts/password/reset/", email="ada@example.org")
    visitor.submit(visitor.client.get(link_in(mail.outbox[0].body)).url, **NEW)
    assert visitor.sign_in("ada", NEW["password1"]).name == "Ada"


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/accounts/delete/", {"password": "a slip"}),
        ("/accounts/reauthenticate/", {"password": "a slip"}),
        ("/admin/password_change/", {"old_password": "a slip"}),
        ("/accounts/password/change/", {"oldpassword": "a slip", **NEW}),
        ("/accounts/email/", {"password": "a slip", "email": "a@example.org", "action_add": ""}),
        ("/accounts/email/", {"password": "a slip", "action_remove": ""}),
    ],
)
def test_every_form_that_takes_a_password_limits_guesses(ada, path, form):
    appoint("ada")
    answers = [ada.submit(path, **form) for _ in range(6)]
    assert [answer.status_code for answer in answers] == [200] * 5 + [429]
    assert 1 <= int(answers[-1]["Retry-After"]) <= 300


@pytest.mark.parametrize(
    ("limit", "path"),
    [
        ("SIGN_UPS", "/accounts/signup/"),
        ("SIGN_INS", "/accounts/login/"),
        ("WRONG_FROM_ADDRESS", "/accounts/login/"),
        ("RESETS", "/accounts/password/reset/"),
        ("MAIL_TO_RECIPIENT", "/accounts/password/reset/"),
    ],
)
def test_every_refusal_says_when_to_try_again(db, monkeypatch, limit, path):
    monkeypatch.setattr(rate_limits, limit, getattr(rate_limits, limit)._replace(tries=1))
    form = {"login": "ada", "password": "a slip", "email": "ada@example.org"}
    first, second = (Player().submit(path, **form) for _ in range(2))
    assert (first.status_code < 400, second.status_code) == (True, 429)
    assert 1 <= int(second["Retry-After"]) <= 300


def test_the_counts_name_nobody_and_are_cleared(clock, visitor):
    guess(visitor, name="zelda")
    stored = str(list(Attempt.objects.values()))
    assert Attempt.objects.exists()
    assert "zelda" not in stored
    assert "127.0.0.1" not in stored
    clock.shift(timedelta(hours=1))
    rate_limits.clear_expired()
    assert not Attempt.objects.exists()


def test_the_operators_command_lifts_a_lockout_and_revokes_tokens(ada, visitor, monkeypatch):
    make_token(ada)
    assert [guess(visitor).status_code for _ in range(6)][-1] == 429
    monkeypatch.setattr("getpass.getpass", lambda prompt: NEW["password1"])
    call_command("changepassword", "ADA")
    assert visitor.sign_in("ada", NEW["password1"]).name == "ada"
    assert not Token.objects.exists()

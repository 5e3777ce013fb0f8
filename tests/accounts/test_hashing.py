import threading

import pytest
from django.contrib.auth.hashers import Argon2PasswordHasher
from django.db import connections

from accounts.hashing import QueuedHasher
from accounts.models import User
from accounts.settings import PASSWORD_HASHERS
from games.moderation.sanctions import set_banned
from tests.people import account
from tests.players import PASSWORD, Player

NEW = {"password1": "kings-go-home-first", "password2": "kings-go-home-first"}


@pytest.fixture(autouse=True)
def real_hasher(settings, transactional_db):
    settings.PASSWORD_HASHERS = PASSWORD_HASHERS


@pytest.fixture
def while_hashing(monkeypatch):
    """Runs an action on the hashing thread, before each real hash."""

    def install(action):
        def watched(real):
            def method(*args):
                action()
                return real(*args)

            return method

        for name in ("encode", "verify"):
            monkeypatch.setattr(
                Argon2PasswordHasher, name, watched(getattr(Argon2PasswordHasher, name))
            )

    return install


def test_a_hash_with_djangos_own_costs_works_and_signs_nobody_out():
    stored = Argon2PasswordHasher().encode(PASSWORD, QueuedHasher().salt())
    User.objects.create(username="ada", password=stored)
    phone, tablet = Player().sign_in("ada"), Player().sign_in("ada")
    assert (phone.name, tablet.name, account("ada").password) == ("ada", "ada", stored)


def test_one_thread_hashes_for_everybody(at_once, while_hashing):
    threads = []
    while_hashing(lambda: threads.append(threading.get_ident()))
    at_once(*[lambda name=name: Player().sign_up(name) for name in ("ada", "bob", "eve")])
    assert (len(threads), len(set(threads))) == (3, 1)


def test_no_form_holds_a_connection_while_it_hashes(while_hashing, staff, limits_on):
    held, requests_own = [], connections["default"]
    while_hashing(lambda: held.append(requests_own.connection is not None))
    ada = Player().sign_up("ada")
    Player().sign_in("ada")
    Player().sign_in("nobody")
    Player().submit("/admin/login/", username="root", password=PASSWORD)
    ada.submit("/accounts/email/", password=PASSWORD, action_remove="")
    ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW)
    ada.submit("/accounts/delete/", password="a slip")
    staff.submit(f"/admin/accounts/user/{account('ada').pk}/password/", **NEW)
    assert held == [False] * 9


def test_a_ban_made_while_a_new_password_is_hashed_stands(ada, while_hashing):
    def ban():
        set_banned(account("ada"), banned=True)
        connections.close_all()

    while_hashing(ban)
    ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW)
    assert not account("ada").is_active


def test_an_account_deleted_while_its_password_is_checked_is_not_signed_in(ada, while_hashing):
    def delete():
        User.objects.all().delete()
        connections.close_all()

    while_hashing(delete)
    assert (
        "do not match" in Player().submit("/accounts/login/", login="ada", password=PASSWORD).text
    )

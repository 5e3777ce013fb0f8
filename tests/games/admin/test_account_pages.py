"""The admin's pages for signing in, adding an account, passwords and e-mail addresses."""

import pytest
from allauth.account.models import EmailAddress

from accounts.models import Token
from tests.people import account, make_token
from tests.players import PASSWORD, Player

ADDRESSES = "/admin/account/emailaddress/"
NEW = {"new_password1": "kings-go-home-first", "new_password2": "kings-go-home-first"}


@pytest.mark.parametrize("signed_in_first", [False, True])
def test_signing_in_never_takes_a_guests_games(staff, ada, visitor, signed_in_first):
    game = visitor.play(visitor.start("1"), ["i*"])
    if signed_in_first:
        visitor.submit("/accounts/login/", login="ada", password=PASSWORD, guest_games="not_mine")
    assert visitor.client.get("/admin/login/").status_code == 200
    visitor.submit("/admin/login/", username="root", password=PASSWORD, guest_games="mine")
    assert (visitor.name, account("root").games.count()) == ("root", 0)
    visitor.submit("/accounts/logout/")
    assert visitor.log(game) == ["i*"]


def test_a_superuser_adds_an_account(staff):
    assert staff.client.get("/admin/accounts/user/add/").status_code == 200
    form = {"username": "ada", "password1": PASSWORD, "password2": PASSWORD}
    added = staff.submit("/admin/accounts/user/add/", **form)
    assert staff.client.get(added.url).status_code == 200
    assert Player().sign_in("ada").name == "ada"
    assert "taken" in staff.submit("/admin/accounts/user/add/", **form | {"username": "ADA"}).text


def test_changing_your_own_password_keeps_you_signed_in_and_revokes_tokens(staff):
    make_token(staff)
    assert staff.client.get("/admin/password_change/").status_code == 200
    changed = staff.submit("/admin/password_change/", old_password=PASSWORD, **NEW)
    assert (changed.url, staff.name) == ("/admin/password_change/done/", "root")
    assert account("root").check_password(NEW["new_password1"])
    assert not Token.objects.exists()


def test_an_address_added_edited_or_deleted_here_is_the_one_that_resets_go_to(staff, ada):
    staff.submit(f"{ADDRESSES}add/", user=account("ada").pk, email="A@example.org", primary="on")
    assert account("ada").email == "a@example.org"
    page = f"{ADDRESSES}{EmailAddress.objects.get(user=account('ada')).pk}/"
    assert staff.client.get(f"{page}change/").status_code == 200
    staff.submit(f"{page}change/", email="b@example.org")
    assert account("ada").email == "b@example.org"
    staff.submit(f"{page}delete/", post="yes")
    assert account("ada").email == ""


def test_a_superuser_confirms_an_address_that_waits_for_its_link(staff, ada):
    ada.submit("/accounts/email/", email="new@example.org", password=PASSWORD, action_add="")
    waiting = EmailAddress.objects.get(email="new@example.org")
    staff.submit(ADDRESSES, action="make_verified", _selected_action=waiting.pk)
    assert account("ada").email == "new@example.org"

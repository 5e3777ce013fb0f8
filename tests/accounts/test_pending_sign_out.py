"""A device that signed out while the server was away sends a cookie that says so."""

from django.contrib.sessions.models import Session

from accounts.pending_sign_out import COOKIE
from tests.players import PASSWORD, Player


def sign_out_on_device(player):
    player.client.cookies[COOKIE] = player.get("me").json()["id"]


def test_the_first_request_afterwards_is_a_strangers(ada):
    sign_out_on_device(ada)
    assert ada.get("me").json()["id"] is None


def test_a_session_that_a_backup_brings_back_ends_again(ada):
    backup = list(Session.objects.all())
    sign_out_on_device(ada)
    assert ada.name is None
    Session.objects.bulk_create(backup, ignore_conflicts=True)
    assert ada.name is None


def test_that_session_ends_and_the_accounts_others_do_not(ada):
    same_session, other_device = ada.other_tab(), Player().sign_in("ada")
    sign_out_on_device(ada)
    ada.client.get("/records")
    assert (same_session.name, other_device.name) == (None, "ada")


def test_the_account_can_sign_in_again(ada):
    sign_out_on_device(ada)
    assert ada.name is None
    assert ada.sign_in("ada").name == "ada"
    assert ada.client.cookies[COOKIE]["max-age"] == 0


def test_somebody_else_who_is_signed_in_by_then_stays(ada, bob):
    bob.client.cookies[COOKIE] = ada.get("me").json()["id"]
    assert (bob.name, ada.name) == ("bob", "ada")


def test_a_guest_who_was_set_aside_comes_back(ada, visitor):
    game = visitor.play(visitor.start(), ["ce"])
    visitor.submit("/accounts/login/", login="ada", password=PASSWORD, guest_games="not_mine")
    assert visitor.name == "ada"
    sign_out_on_device(visitor)
    assert visitor.log(game) == ["ce"]

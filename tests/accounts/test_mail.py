"""E-mail addresses, against a real SMTP server."""

from datetime import timedelta

import pytest

from accounts.models import User
from tests.people import account, following, link_in, words_of
from tests.players import PASSWORD, Player

NEW = {"password1": "kings-go-home-first", "password2": "kings-go-home-first"}


@pytest.fixture
def ada(db):
    return Player().sign_up("ada", email="old@example.org")


def send(player, path="/accounts/email/", **form):
    return words_of(following(player, player.submit(path, **form)))


def add(player, email="new@example.org", password=PASSWORD):
    return send(player, email=email, password=password, action_add="")


def reset(email):
    return send(Player(), "/accounts/password/reset/", email=email)


def last_link(smtp):
    return link_in(smtp.inbox[-1].get_content())


@pytest.mark.parametrize("password", ["", "a guess"])
@pytest.mark.parametrize("action", ["action_add", "action_remove", "action_primary", "action_send"])
def test_no_button_changes_the_address_without_the_password(smtp, ada, action, password):
    for email in ("new@example.org", "old@example.org"):
        send(ada, email=email, password=password, **{action: ""})
    assert (account("ada").email, smtp.inbox) == ("old@example.org", [])


def test_a_removed_address_resets_nothing(smtp, ada):
    reset("old@example.org")
    assert "You have not given one" in send(ada, password=PASSWORD, action_remove="")
    reset("old@example.org")
    assert len(smtp.inbox) == 1
    assert "no longer works" in Player().client.get(last_link(smtp)).text


@pytest.mark.parametrize("typed", ["ada@example.org", "Ada@Example.org", " ADA@EXAMPLE.ORG "])
def test_a_reset_finds_an_address_whatever_its_case(smtp, visitor, typed):
    User.objects.create_user("ada", password=PASSWORD)
    User.objects.update(email="Ada@Example.org")
    reset(typed)
    assert [mail["To"] for mail in smtp.inbox] == ["Ada@Example.org"]
    visitor.submit(visitor.client.get(last_link(smtp)).url, **NEW)
    assert visitor.sign_in("ada", NEW["password1"]).name == "ada"


def test_with_the_server_down_the_page_says_so_and_can_send_again(smtp, ada):
    smtp.stop()
    words = add(ada)
    assert "could not be sent" in words
    assert "has been sent" not in words
    assert "Send the link again" in words
    smtp.start()
    assert "A link has been sent to new@example.org" in send(ada, action_send="")
    assert "is confirmed" in send(Player(), last_link(smtp))
    assert account("ada").email == "new@example.org"


def test_an_address_that_the_server_refuses_is_not_called_sent(smtp, ada):
    assert "could not be sent to unknown@example.org" in add(ada, "unknown@example.org")


def test_a_reset_fails_alike_for_every_address_and_can_be_tried_again(smtp, ada, visitor):
    smtp.stop()
    assert reset("old@example.org") == reset("nobody@example.org")
    page = following(visitor, visitor.submit("/accounts/password/reset/", email="old@example.org"))
    assert "cannot send mail just now" in page.text
    assert 'value="old@example.org"' in page.text
    smtp.start()
    assert "Check your mail" in send(visitor, "/accounts/password/reset/", email="old@example.org")
    assert len(smtp.inbox) == 1


def test_a_refused_mailbox_does_not_show_that_it_has_an_account(smtp, db):
    without_account = reset("unknown@example.org")
    Player().sign_up("bob", email="unknown@example.org")
    assert reset("unknown@example.org") == without_account
    assert "could not send mail to that address" in without_account


@pytest.mark.parametrize(
    ("step", "words"),
    [
        ("MAIL", "cannot send mail just now"),
        ("RCPT", "could not send mail to that address"),
        ("DATA", "If nothing arrives"),
    ],
)
def test_a_refusal_is_logged_and_looks_the_same_for_every_address(smtp, ada, caplog, step, words):
    smtp.refusals[step] = "554 <old@example.org>: Relay access denied"
    page = reset("old@example.org")
    (logged,) = [record.getMessage() for record in caplog.records if record.name == "accounts.mail"]
    assert "554" in logged
    assert "Relay access denied" in logged
    assert "old@example.org" not in logged
    assert words in page
    assert reset("nobody@example.org") == page


def test_a_site_that_sends_no_mail_never_says_that_it_did(ada):
    assert "sent to the server’s log" in add(ada)
    assert "Check your mail" not in reset("old@example.org")


@pytest.mark.parametrize("ending", ["cancelled", "new password", "too old"])
def test_a_confirmation_link_ends(smtp, clock, ada, ending):
    add(ada)
    if ending == "cancelled":
        send(ada, email="new@example.org", action_remove="")
    elif ending == "new password":
        ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW)
    else:
        clock.shift(timedelta(days=4))
    assert "no longer works" in send(ada, last_link(smtp))
    assert account("ada").email == "old@example.org"


def test_opening_a_link_changes_nothing_and_signs_nobody_out(smtp, ada, bob):
    add(ada)
    assert "for the account ada" in words_of(bob.client.get(last_link(smtp)))
    assert (account("ada").email, bob.name) == ("old@example.org", "bob")


def test_both_mails_are_in_the_sites_words(smtp, ada):
    add(ada)
    reset("old@example.org")
    subjects = [mail["Subject"] for mail in smtp.inbox]
    assert subjects == ["Irmgard: confirm your address", "Irmgard: reset your password"]
    for mail in smtp.inbox:
        assert "account ada" in mail.get_content()
        assert mail.get_content().strip().endswith("Irmgard, at testserver")

"""Every form, sent twice. A browser shows the second answer, and may never have seen the first."""

import pytest
from django.contrib.admin.models import LogEntry
from django.test import Client

from accounts.models import Token, User
from games.models import Daily, Flag, Follow, Game, Ruling
from tests.people import account, bearer, following, link_in, make_token, words_of
from tests.players import PASSWORD, Player

NEW_PASSWORD = "kings-go-home-first"
NEW = {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD}


@pytest.fixture(params=["together", "first answer lost", "first cookies kept"])
def twice(request, at_once):
    """Sends one form twice. Gives each browser that may result, with the page that it shows."""

    def send(player, path, **fields):
        fields["csrfmiddlewaretoken"] = player.token
        first, second = player.other_tab(), player.other_tab()
        if request.param == "together":
            posts = [lambda tab=tab: tab.client.post(path, fields) for tab in (first, second)]
            answers = list(zip((first, second), at_once(*posts), strict=True))
        else:
            first.client.post(path, fields)
            second = first if request.param == "first cookies kept" else second
            answers = [(second, second.client.post(path, fields))]
        outcomes = [(tab, following(tab, answer)) for tab, answer in answers]
        assert {page.status_code for _, page in outcomes} == {200}
        return [(tab, words_of(page)) for tab, page in outcomes]

    return send


@pytest.mark.parametrize("is_guest", [False, True])
def test_sign_up(twice, visitor, is_guest):
    games = [visitor.play(visitor.start("1"), ["i*"])] if is_guest else []
    for tab, _ in twice(visitor, "/accounts/signup/", username="ada", email="a@example.org", **NEW):
        assert tab.name == "ada"
        assert [tab.fetch(game)["id"] for game in games] == [game["id"] for game in games]
    assert User.objects.filter(is_guest=False).count() == 1


@pytest.mark.parametrize("answer", ["mine", "not_mine"])
def test_sign_in(twice, ada, visitor, answer):
    visitor.play(visitor.start("1"), ["i*"])
    guest = visitor.get("me").json()["id"]
    form = {"login": "ada", "password": PASSWORD, "guest_games": answer}
    expected = ([guest], None) if answer == "mine" else ([], guest)
    for tab, _ in twice(visitor, "/accounts/login/", **form):
        me = tab.get("me").json()
        assert (me["name"], me["merged"], me["set_aside"]) == ("ada", *expected)


def test_sign_in_to_the_admin(twice, staff, visitor):
    for tab, _ in twice(visitor, "/admin/login/?next=/admin/", username="root", password=PASSWORD):
        assert tab.name == "root"


def test_sign_out(twice, ada):
    assert {tab.name for tab, _ in twice(ada, "/accounts/logout/")} == {None}


def test_changing_the_password(twice, ada):
    copied = ada.other_tab()
    for tab, words in twice(ada, "/accounts/password/change/", oldpassword=PASSWORD, **NEW):
        assert words.count("password has been changed") == 1
        assert tab.name == "ada"
    assert copied.name is None
    assert Player().sign_in("ada", NEW_PASSWORD).name == "ada"


def test_resetting_the_password(twice, smtp, visitor):
    Player().sign_up("ada", email="ada@example.org")
    for _, words in twice(visitor, "/accounts/password/reset/", email="ada@example.org"):
        assert "Check your mail" in words
    (mail,) = smtp.inbox
    form = visitor.client.get(link_in(mail.get_content())).url
    for _, words in twice(visitor, form, **NEW):
        assert "Your password has been changed" in words
    assert Player().sign_in("ada", NEW_PASSWORD).name == "ada"


def test_adding_confirming_and_removing_an_address(twice, smtp, ada):
    form = {"email": "ada@example.org", "password": PASSWORD, "action_add": ""}
    for _, words in twice(ada, "/accounts/email/", **form):
        assert words.count("A link has been sent") == 1
    (mail,) = smtp.inbox
    for _, words in twice(ada, link_in(mail.get_content())):
        assert "Your address is confirmed" in words
    assert account("ada").email == "ada@example.org"
    for _, words in twice(ada, "/accounts/email/", password=PASSWORD, action_remove=""):
        assert "has been removed" in words
    assert account("ada").email == ""


def test_making_and_revoking_a_token(twice, ada):
    for _, words in twice(ada, "/accounts/tokens/", label="a script"):
        (secret,) = [word for word in words.split() if word.startswith("irm_")]
        assert Client().get("/api/v1/me", headers=bearer(secret)).json()["name"] == "ada"
    for _, words in twice(ada, f"/accounts/tokens/{Token.objects.get().pk}/revoke/"):
        assert "You have no tokens" in words
    assert make_token(ada) != secret


def test_deleting_an_account_spares_the_guest_who_was_set_aside(twice, ada, visitor):
    game = visitor.play(visitor.start("1"), ["i*"])
    visitor.submit("/accounts/login/", login="ada", password=PASSWORD, guest_games="not_mine")
    for tab, words in twice(visitor, "/accounts/delete/", password=PASSWORD):
        assert words.count("has been deleted") == 1
        assert tab.log(game) == ["i*"]
    assert User.objects.get().is_guest


@pytest.mark.parametrize("is_guest", [False, True])
def test_deleting(twice, visitor, is_guest):
    visitor.start()
    form = {} if is_guest else {"password": PASSWORD}
    player = visitor if is_guest else visitor.sign_up("ada")
    for _, words in twice(player, "/accounts/delete/", **form):
        assert words.count("has been deleted") == 1
    assert not User.objects.exists()


def test_settings_follows_and_reports(twice, ada, bob):
    game = bob.play(bob.start("1"), ["i*"])
    for path, form, expected in [
        ("/accounts/privacy/", {"private": "on"}, "Your profile is private."),
        ("/accounts/bot/", {"bot": "on"}, "is marked as a bot"),
        ("/players/bob/follow", {}, "Unfollow"),
        ("/players/bob/unfollow", {}, "Follow"),
        ("/accounts/following/", {"name": "bob"}, "bob Unfollow"),
        (f"/replays/{game['id']}/report", {"detail": "Too quick."}, "waiting for a moderator"),
    ]:
        assert {words.count(expected) for _, words in twice(ada, path, **form)} == {1}, path
    assert (Follow.objects.count(), Flag.objects.count()) == (1, 1)


def test_rulings(twice, staff, ada, daily):
    game = ada.play(ada.start("1"), ["i*"])
    for page, action, subject in [
        ("games/game", "remove_results", game["id"]),
        ("accounts/user", "rename", account("ada").pk),
        ("accounts/user", "ban", account("ada").pk),
        ("games/daily", "void_dailies", Daily.objects.get().pk),
    ]:
        form = {"action": action, "_selected_action": subject, "reason": "Why.", "name": "eve"}
        for _, words in twice(staff, f"/admin/{page}/", **form):
            assert words.count("Done.") == 1, action
    assert Ruling.objects.count() == 4
    rulings = list(Ruling.objects.values_list("pk", flat=True))
    twice(
        staff, "/admin/games/ruling/", action="undo_rulings", _selected_action=rulings, reason="No."
    )
    assert not Ruling.objects.filter(undone_at=None).exists()
    assert (ada.name, Game.objects.get().removed) == ("ada", False)


def test_deleting_a_player_in_the_admin(twice, staff, ada):
    twice(staff, f"/admin/accounts/user/{account('ada').pk}/delete/", post="yes")
    assert (User.objects.get().username, LogEntry.objects.count()) == ("root", 0)


def test_a_repeat_opens_nothing_once_the_password_has_changed_again(visitor):
    before = visitor.other_tab()
    visitor.sign_up("ada").submit("/accounts/password/change/", oldpassword=PASSWORD, **NEW)
    assert "That name is taken" in before.try_sign_up("ada").text

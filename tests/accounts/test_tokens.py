import pytest
from django.test import Client

from accounts.models import Token
from accounts.signals import access_ended
from tests.people import account, act, bearer, make_token
from tests.players import PASSWORD, refusal


def me(secret):
    return Client().get("/api/v1/me", headers=bearer(secret))


def test_a_token_plays_as_its_account_with_no_cookie_or_csrf_token(ada):
    script = Client(enforce_csrf_checks=True, headers=bearer(make_token(ada)))
    game = script.post("/api/v1/games", {"seed": "1"}, "application/json").json()
    batch = {"seq": 0, "moves": ["i*"]}
    script.post(f"/api/v1/games/{game['id']}/moves", batch, "application/json")
    assert ada.log(game) == ["i*"]
    assert "sessionid" not in script.cookies


def test_it_is_shown_once_and_never_stored(ada):
    response = ada.submit("/accounts/tokens/", label="<b>mine</b>")
    secret = response.context["secret"]
    assert secret in response.text
    assert "no-store" in response["Cache-Control"]
    assert "<b>mine" not in response.text
    assert secret[4:] not in ada.client.get("/accounts/tokens/").text + str(Token.objects.values())
    assert "already have" in ada.submit("/accounts/tokens/", label=" <b>mine</b> ").text


@pytest.mark.parametrize("header", ["bearer {}", "Bearer  {} ", "BEARER {}\n"])
def test_a_token_pasted_untidily_works(ada, header):
    headers = {"Authorization": header.format(make_token(ada))}
    assert Client().get("/api/v1/me", headers=headers).json()["name"] == "ada"


@pytest.mark.parametrize("secret", ["", "irm_wrong", "é\0"])
def test_a_wrong_token_is_refused_even_beside_a_good_cookie(ada, secret):
    response = ada.client.get("/api/v1/me", headers=bearer(secret))
    assert refusal(response) == (401, "bad_token")
    assert response["WWW-Authenticate"].startswith("Bearer")


def test_a_token_opens_no_page_of_the_account(staff):
    script = Client(headers=bearer(make_token(staff)))
    for path in ("/accounts/tokens/", "/accounts/export.json", "/accounts/delete/", "/admin/"):
        assert "/login/" in script.get(path).url


def test_only_its_owner_can_revoke_it(ada, bob):
    secret = make_token(ada)
    revoke = f"/accounts/tokens/{Token.objects.get().pk}/revoke/"
    bob.submit(revoke)
    assert me(secret).status_code == 200
    assert "last used" in ada.client.get("/accounts/tokens/").text
    ada.submit(revoke)
    assert me(secret).status_code == 401


def test_a_new_password_revokes_every_token(ada, bob, staff):
    secrets = make_token(ada), make_token(bob)
    new = {"password1": "another-long-run", "password2": "another-long-run"}
    ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
    assert [me(secret).status_code for secret in secrets] == [401, 200]
    staff.submit(f"/admin/accounts/user/{account('bob').pk}/password/", **new)
    assert me(secrets[1]).status_code == 401


def test_a_ban_suspends_tokens(ada, staff):
    secret = make_token(ada)
    for action, status in (("ban", 401), ("lift_ban", 200)):
        act(staff, "accounts/user", action, account("ada").pk)
        assert me(secret).status_code == status


def test_an_account_has_only_so_many(ada, monkeypatch):
    monkeypatch.setattr("accounts.forms.MAX_TOKENS", 1)
    make_token(ada)
    assert "Revoke one first" in ada.submit("/accounts/tokens/", label="another").text
    assert Token.objects.count() == 1


def test_a_new_password_ends_access_once(ada):
    ended = []

    def note(player, **kwargs):
        ended.append(player.username)

    access_ended.connect(note)
    new = {"password1": "kings-go-home-first", "password2": "kings-go-home-first"}
    ada.submit("/accounts/password/change/", oldpassword=PASSWORD, **new)
    access_ended.disconnect(note)
    assert ended == ["ada"]

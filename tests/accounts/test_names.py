"""Names in any script: choosing one, signing in with it, and using it everywhere."""

import io
import json
import unicodedata
from urllib.parse import quote

import pytest
from django.core import mail
from django.core.management import CommandError, call_command
from django.db import IntegrityError, transaction

from accounts.models import User
from games.models import Ruling
from tests.people import account, act, body_of, words_of
from tests.players import PASSWORD, Player, standings

NAMES = ["Jürgen", "Oma Grete", "Ольга", "Strauß", "O'Brien", "Işık", "İlker", "Nguyễn Thị 2"]
NAMES += ["Νίκος", "प्रिया", "山田たろう", "ジョン・スミス", "김민준", "محمد 7", "דוד", "สมศักดิ์"]


def problem_with(name):
    page = Player().try_sign_up(name)
    assert page.status_code == 200
    return " ".join(page.context["form"].errors["username"])


def ways_to_type(name):
    spaced = f" {name}\t".replace(" ", "\N{NO-BREAK SPACE} ")
    return [name.upper(), name.lower(), unicodedata.normalize("NFD", name), spaced]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_stored_tidily_and_is_the_same_however_it_is_typed(db, name):
    assert Player().sign_up(unicodedata.normalize("NFD", f" {name}  ")).name == name
    for typed in ways_to_type(name):
        assert Player().sign_in(typed).name == name
    assert problem_with(name.upper()) == "That name is taken."


@pytest.mark.parametrize(
    ("name", "typed"),
    [("Strauß", "strauss"), ("O'Brien", "O’Brien"), ("İlker", "ilker"), ("דוד", "\u200fדוד")],
)
def test_other_spellings_sign_in(db, name, typed):
    Player().sign_up(name)
    assert Player().sign_in(typed).name == name


def test_length_is_measured_after_tidying(visitor):
    assert visitor.sign_up(unicodedata.normalize("NFD", "민" * 30)).name == "민" * 30


@pytest.mark.parametrize(
    "names",
    [("Jurgen", "Jürgen", "Juergen"), ("Eli", "Ell"), ("Ольга", "Olga"), ("guest2", "Gast")],
)
def test_these_are_different_people(db, names):
    assert tuple(Player().sign_up(name).name for name in names) == names


def test_a_lookalike_of_a_names_capitals_is_refused(db):
    Player().sign_up("Tom")
    assert "looks too much like “Tom”" in problem_with("ТОМ")


@pytest.mark.parametrize(
    ("taken", "lookalike"),
    [("Ian", "lan"), ("Mia", "rnia"), ("Copa", "Сора"), ("Bob", "B0B"), ("Bob", "ВОВ")],
)
def test_a_lookalike_is_refused_by_the_form_and_by_the_database(db, taken, lookalike):
    Player().sign_up(taken)
    assert f"looks too much like “{taken}”" in problem_with(lookalike)
    assert Player().sign_in(lookalike).name is None
    with pytest.raises(IntegrityError), transaction.atomic():
        User.objects.create_user(lookalike)
    other = User.objects.create_user("other")
    with pytest.raises(IntegrityError), transaction.atomic():
        User.objects.filter(pk=other.pk).update(username=lookalike)


def test_two_lookalikes_at_once_make_one_account(at_once):
    one, other = Player(), Player()
    answers = at_once(lambda: one.try_sign_up("Ian"), lambda: other.try_sign_up("lan"))
    (refused,) = [answer for answer in answers if answer.status_code == 200]
    assert f"looks too much like “{User.objects.get().username}”" in refused.text


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("Olgа", "“O” and “а” belong to different ones"),
        ("Ada 山田", "mixes alphabets"),
        ("ad\u200ba", "invisible character"),
        ("\u202eada", "invisible character"),
        ("ada\u3164", "invisible character"),
        ("ada\0", "invisible character"),
        ("ada 🂡", "cannot contain “🂡”"),
        ("a/b", "cannot contain “/”"),
        ("..", "must start with a letter"),
        ("a \u0301", "stray accent"),
        ("x\u0300\u0301\u0302\u0303\u0304", "too many accents"),
        ("Guest 2", "“Guest 2” are kept"),
        ("guest  I0", "“Guest 2” are kept"),
        ("GAST 17", "“Gast 2” are kept"),
        ("Adrnin", "“Admin” are kept"),
        ("ADM1N", "“Admin” are kept"),
        ("ein gast", "“Ein Gast” are kept"),
        ("moderatorin", "“Moderatorin” are kept"),
    ],
)
def test_a_refusal_names_its_cause(db, name, cause):
    assert cause in problem_with(name)


def test_every_spelling_shares_one_limit_on_guesses(db, limits_on):
    Player().sign_up("Jürgen Strauß")
    for typed in [*ways_to_type("Jürgen Strauß"), "jürgen strauss"]:
        Player().sign_in(typed, "a slip")
    assert Player().sign_in("Jürgen Strauß").name is None


@pytest.mark.parametrize("name", ["Oma Grete", "Ольга", "O'Brien", "محمد 7"])
def test_a_name_works_in_addresses_downloads_mail_and_leaderboards(ada, visitor, name):
    player = Player().sign_up(name, email="me@example.org")
    player.play(player.start("1"), ["i*"])
    assert standings(ada.seed_board()) == [(name, 1, 1)]

    profile = "/players/" + quote(name, safe="'")
    assert "<h1><bdi" in ada.client.get(profile).text
    for typed in ways_to_type(name)[:3]:
        page = ada.client.get(f"/players/{quote(typed)}", follow=True)
        assert page.context["player"].username == name
    signed_in = visitor.submit(f"/accounts/login/?next={profile}", login="ada", password=PASSWORD)
    assert signed_in.url == profile

    assert ada.submit(f"{profile}/follow").url == profile
    for typed in (f"@{name.upper()} ", f"https://cards.example{profile}/?variant=gypsy"):
        ada.submit(f"{profile}/unfollow")
        assert not account("ada").follows.exists()
        ada.submit("/accounts/following/", name=typed)
        assert account("ada").follows.get().followed.username == name

    download = player.client.get("/accounts/export.json")
    assert json.loads(body_of(download))["player"]["name"] == name
    header = download["Content-Disposition"]
    assert f'"irmgard-{name}.json"' in header or f"utf-8''irmgard-{quote(name)}.json" in header

    Player().submit("/accounts/password/reset/", email="me@example.org")
    assert f"sign in with is: {name}\n" in mail.outbox[0].body


def test_a_moderator_finds_and_renames_a_player(staff, ada):
    olga = Player().sign_up("Ольга")
    olga.start("1")
    for page in ("accounts/user", "games/game"):
        assert staff.client.get(f"/admin/{page}/", {"q": "ОЛЬ"}).context["cl"].result_count == 1

    def rename(name):
        return words_of(
            act(staff, "accounts/user", "rename", olga.get("me").json()["id"], name=name)
        )

    assert "has the name ada, which looks too much like" in rename("аԁа")
    assert "are kept" in rename("Gast 2")
    rename(" Oma  Grete ")
    assert Player().sign_in("OMA GRETE").name == "Oma Grete"
    assert Player().sign_in("Ольга").name is None
    act(staff, "games/ruling", "undo_rulings", Ruling.objects.get().pk)
    assert Player().sign_in("ольга").name == "Ольга"


def test_the_operator_may_take_a_staff_title_but_no_lookalike(db, staff, visitor, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    options = {"interactive": False, "email": "a@example.org", "stdout": io.StringIO()}
    for name in ("admin", "Ju\u0308rgen"):
        call_command("createsuperuser", username=name, **options)
    with pytest.raises(CommandError, match="too much like “admin”"):
        call_command("createsuperuser", username="adrnin", **options)
    form = {"username": "r00t", "password1": PASSWORD, "password2": PASSWORD}
    assert "too much like “root”" in staff.submit("/admin/accounts/user/add/", **form).text
    visitor.submit("/admin/login/", username="JÜRGEN", password=PASSWORD)
    assert visitor.name == "Jürgen"

"""Everything that the admin can do. A new model, action or field fails here until it is listed."""

import pytest
from allauth.account.models import EmailAddress
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.test import RequestFactory

from accounts.models import User
from games.admin.groups import MODERATORS_PERMISSIONS
from games.models import Flag, LegalNotice, Ruling
from games.moderation.rulings import PERMISSIONS
from tests.people import account, act, appoint, words_of
from tests.players import PASSWORD, Player

RESULTS = {"remove_results", "restore_results"}
MODERATOR = {
    "user": {"view", "ban", "lift_ban", "rename"},
    "game": {"view", *RESULTS},
    "result": {"view", *RESULTS},
    "flag": {"view", "dismiss", "reopen", "ban_players", *RESULTS},
    "daily": {"view", "void_dailies", "reinstate"},
    "ruling": {"view", "undo_rulings"},
    "circle": {"view", "rename"},
    "race": {"view"},
    "group": set(),
    "emailaddress": set(),
    "legalnotice": set(),
}
SUPERUSER = MODERATOR | {
    "user": MODERATOR["user"]
    | {"add", "delete", "edit email", "edit is_staff", "edit is_superuser"}
    | {"edit groups", "edit user_permissions"},
    "group": {"view", "add", "delete", "delete_selected", "edit name", "edit permissions"},
    "emailaddress": {"view", "add", "delete", "delete_selected", "make_verified"}
    | {"edit email", "edit primary", "edit verified"},
    "legalnotice": {"view", "add", "delete", "delete_selected"}
    | {"edit language", "edit contact", "edit text"},
}
NEW = {"password1": "kings-go-home-first", "password2": "kings-go-home-first"}


def powers(name):
    request = RequestFactory().get("/")
    request.user = account(name)
    found = {}
    for model, page in admin.site._registry.items():
        record = account("ada") if model is User else model()
        can = {"view"} if page.has_view_or_change_permission(request, record) else set()
        can |= {"add"} if page.has_add_permission(request) else set()
        can |= {"delete"} if page.has_delete_permission(request, record) else set()
        if page.has_change_permission(request, record):
            can |= {f"edit {field}" for field in page.get_form(request, record).base_fields}
        assert not page.inlines
        assert not page.list_editable
        found[model._meta.model_name] = can | set(page.get_actions(request))
    return found


@pytest.fixture
def moderator(bob):
    """Has every permission that Django knows, short of being a superuser."""
    appoint("bob", *Permission.objects.values_list("codename", flat=True))
    return bob


def page_of(name):
    return f"/admin/accounts/user/{account(name).pk}"


def test_a_superuser_has_these_powers(staff, ada):
    assert powers("root") == SUPERUSER


def test_no_permission_gives_more_than_a_moderator_needs(moderator, ada):
    assert powers("bob") == MODERATOR
    appoint("bob", *MODERATORS_PERMISSIONS)
    assert powers("bob") == MODERATOR
    assert {name.partition(".")[2] for name in PERMISSIONS.values()} < set(MODERATORS_PERMISSIONS)


def test_staff_status_alone_gives_none(ada, bob):
    appoint("bob")
    assert not any(powers("bob").values())


def test_a_moderator_neither_sets_nor_sees_a_password_or_an_address(moderator):
    Player().sign_up("ada", email="ada@example.org")
    assert moderator.submit(f"{page_of('ada')}/password/", **NEW).status_code == 403
    assert moderator.submit(f"{page_of('ada')}/change/", email="b@example.org").status_code == 403
    for page in ("/admin/accounts/user/", f"{page_of('ada')}/change/"):
        words = words_of(moderator.client.get(page))
        assert "ada" in words
        assert "example.org" not in words
        assert "md5" not in words
    assert moderator.client.get("/admin/accounts/user/?q=example").context["cl"].result_count == 0


def test_no_list_can_be_filtered_by_a_column_that_it_does_not_offer(moderator):
    answered = {
        f"{model._meta.model_name}.{field.name}"
        for model in admin.site._registry
        if model not in (Group, EmailAddress, LegalNotice)
        for field in model._meta.concrete_fields
        if moderator.client.get(
            f"/admin/{model._meta.app_label}/{model._meta.model_name}/?{field.name}__isnull=True"
        ).status_code
        != 400
    }
    assert answered == {
        *("user.is_guest", "user.is_active", "user.is_staff", "user.bot_since", "daily.day"),
        *("game.removed", "game.contends", "flag.verdict", "flag.ground"),
        *("result.in_contest", "result.undo_free", "result.hint_free", "result.listed"),
        *("ruling.kind", "ruling.undone_at", "race.kind"),
    }


def test_every_filter_and_page_that_the_admin_links_to_opens(staff, ada, bob, daily):
    game = ada.play(ada.start("1"), ["i*"])
    bob.submit(f"/replays/{game['id']}/report", detail="Hm.")
    act(staff, "games/game", "remove_results", game["id"])
    for model in admin.site._registry:
        path = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        listing = staff.client.get(path).context["cl"]
        links = [c["query_string"] for f in listing.filter_specs for c in f.choices(listing)]
        links += [f"{record.pk}/change/" for record in listing.result_list]
        assert {staff.client.get(path + link).status_code for link in links} <= {200}
    assert staff.client.get("/admin/games/daily/?day__year=2025&day__month=3").status_code == 200
    assert staff.client.get(f"{page_of('ada')}/password/").status_code == 200


def test_editing_a_player_bypasses_no_ruling(staff, ada):
    act(staff, "accounts/user", "ban", account("ada").pk)
    smuggled = {"is_active": "on", "username": "eve", "bot_since_0": "2025-01-01", "is_guest": "on"}
    staff.submit(f"{page_of('ada')}/change/", email="Ada@Example.org", **smuggled)
    edited = account("ada")
    assert (edited.is_active, edited.is_bot, edited.is_guest) == (False, False, False)
    assert edited.email == "ada@example.org"
    assert "Lift the ban first" in staff.submit(f"{page_of('ada')}/change/", is_staff="on").text


def test_a_superuser_promotes_others_and_cannot_demote_themselves(staff, ada):
    staff.submit(f"{page_of('ada')}/change/", is_staff="on")
    staff.submit(f"{page_of('root')}/change/")
    assert (account("ada").is_staff, account("root").is_superuser) == (True, True)


def test_a_password_cannot_be_switched_off_or_given_to_a_guest(staff, ada, visitor):
    staff.submit(f"{page_of('ada')}/password/", usable_password="false", **{"unset-password": ""})
    assert account("ada").check_password(PASSWORD)
    visitor.start()
    guest = f"/admin/accounts/user/{visitor.get('me').json()['id']}"
    assert staff.submit(f"{guest}/password/", **NEW).status_code == 403


def test_a_moderator_never_sees_or_judges_a_report_on_staff_like_themselves(staff, moderator, ada):
    for player in (moderator, staff):
        game = player.play(player.start("1"), ["i*"])
        ada.submit(f"/replays/{game['id']}/report", detail="Hm.")
    own, roots = Flag.objects.order_by("pk")
    assert list(moderator.client.get("/admin/games/flag/").context["cl"].result_list) == [roots]
    assert "Only a superuser" in act(moderator, "games/flag", "dismiss", own.pk, roots.pk).text
    assert Flag.objects.filter(verdict="open").count() == 2


def test_a_guest_who_has_since_signed_up_is_not_banned_in_name_only(staff, visitor):
    visitor.start()
    guest = visitor.get("me").json()["id"]
    visitor.sign_up("ada")
    assert "now belong to ada" in act(staff, "accounts/user", "ban", guest).text
    assert not Ruling.objects.exists()

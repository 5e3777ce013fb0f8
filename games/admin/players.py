from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import User
from accounts.tokens import revoke_tokens
from games.admin.base import ActionButtons
from games.admin.reasons import RenameForm, rule_on
from games.players import rulings
from games.players.deletion import delete_player


@admin.register(User)
class PlayerAdmin(ActionButtons, UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "is_guest", "banned", "date_joined", "games_played"]
    list_filter = ["is_guest", "is_active", "is_staff", ("bot_since", admin.EmptyFieldListFilter)]
    search_fields = ["username", "email"]
    ordering = ["-date_joined"]
    actions = ["ban", "lift_ban", "rename"]
    readonly_fields = [
        "banned",
        "is_guest",
        "bot_since",
        "games_played",
        "date_joined",
        "last_login",
    ]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", *readonly_fields]}),
        ("Staff", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def actions_for(self, player: User) -> list[str]:
        return ["ban" if player.is_active else "lift_ban", *([] if player.is_guest else ["rename"])]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        # A moderator needs the change permission to ban, and must not promote themselves with it.
        reserved = ["is_staff", "is_superuser", "groups", "user_permissions"]
        # A name changes only by the action, which records why.
        name = ["username"] if obj else []
        return name + self.readonly_fields + ([] if request.user.is_superuser else reserved)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        outranked = obj is not None and obj.is_staff and not request.user.is_superuser
        return not outranked and super().has_change_permission(request, obj)

    @admin.display(boolean=True, ordering="-is_active")
    def banned(self, player: User) -> bool:
        return not player.is_active

    @admin.display(description="games")
    def games_played(self, player: User) -> str:
        games = reverse("admin:games_game_changelist")
        return format_html('<a href="{}?player__id__exact={}">Games</a>', games, player.pk)

    @admin.action(description="Ban", permissions=["change"])
    def ban(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse | None:
        return rule_on(self, request, players, title="Ban", act=rulings.ban)

    @admin.action(description="Lift the ban", permissions=["change"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse | None:
        bans = rulings.standing(rulings.Kind.BAN).filter(player__in=players)
        return rule_on(self, request, bans, title="Undo", act=rulings.undo)

    @admin.action(description="Rename", permissions=["change"])
    def rename(self, request: HttpRequest, players: QuerySet[User]) -> HttpResponse | None:
        return rule_on(
            self,
            request,
            players,
            title="Rename",
            act=rulings.rename,
            form_class=RenameForm,
            limit=1,
        )

    def user_change_password(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response = super().user_change_password(request, *args, **kwargs)
        if isinstance(response, HttpResponseRedirect):
            account = User.objects.get(pk=kwargs["id"])
            revoke_tokens(account=account, tokens=account.tokens.all())
        return response

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # It cannot be undone, so it is the operator's to do, for a player who asks.
        return request.user.is_superuser

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would list every move, and refuse because nobody may delete a game by itself.
        return [f"{player}, with all their games and results" for player in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        delete_player(obj)

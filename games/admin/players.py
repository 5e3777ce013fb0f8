from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import User
from games.players.moderation import set_banned


@admin.register(User)
class PlayerAdmin(UserAdmin):  # type: ignore[type-arg]
    list_display = ["username", "email", "is_guest", "banned", "date_joined", "games_played"]
    list_filter = ["is_guest", "is_active", "is_staff"]
    search_fields = ["username", "email"]
    ordering = ["-date_joined"]
    actions = ["ban", "lift_ban"]
    readonly_fields = ["banned", "is_guest", "games_played", "date_joined", "last_login"]
    fieldsets = [
        (None, {"fields": ["username", "email", "password", *readonly_fields]}),
        ("Staff", {"fields": ["is_staff", "is_superuser", "groups", "user_permissions"]}),
    ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        # A moderator needs the change permission to ban, and must not promote themselves with it.
        reserved = ["is_staff", "is_superuser", "groups", "user_permissions"]
        return self.readonly_fields + ([] if request.user.is_superuser else reserved)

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

    @admin.action(description="Ban (staff are skipped)", permissions=["change"])
    def ban(self, request: HttpRequest, players: QuerySet[User]) -> None:
        self._set_banned(request, list(players.filter(is_staff=False)), banned=True)

    @admin.action(description="Lift the ban", permissions=["change"])
    def lift_ban(self, request: HttpRequest, players: QuerySet[User]) -> None:
        self._set_banned(request, list(players), banned=False)

    def _set_banned(self, request: HttpRequest, players: list[User], *, banned: bool) -> None:
        verb = "Banned" if banned else "Lifted the ban on"
        for player in players:
            set_banned(player, banned=banned)
            self.log_change(request, player, f"{verb} this player.")
        self.message_user(request, f"{verb} {len(players)} player(s).")

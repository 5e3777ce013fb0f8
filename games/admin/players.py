from typing import Any

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.admin import UserAdmin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from accounts.email_addresses import set_address
from accounts.models import User
from games.admin.base import ActionButtons
from games.admin.groups import OffersPermissions
from games.admin.player_forms import NewPlayerForm, PlayerForm, PlayerPasswordForm
from games.admin.reason_form import RenameForm, rule_on
from games.moderation import rulings
from games.players.deletion import delete_player

FACTS = ["username", "banned", "is_guest", "bot_since", "games_played", "date_joined", "last_login"]
RANK = ["is_staff", "is_superuser"]


@admin.register(User)
class PlayerAdmin(ActionButtons, OffersPermissions, UserAdmin):  # type: ignore[type-arg]
    """Moderators get only the actions. Superusers can also edit permissions."""

    list_display = ["username", "is_guest", "banned", "date_joined", "games_played"]
    list_filter = ["is_guest", "is_active", "is_staff", ("bot_since", admin.EmptyFieldListFilter)]
    search_fields = ["username"]
    ordering = ["-date_joined"]
    actions = ["ban", "lift_ban", "rename"]
    form = PlayerForm
    add_form = NewPlayerForm
    change_password_form = PlayerPasswordForm
    change_user_password_template = "admin/games/set_password.html"

    def actions_for(self, player: User) -> list[str]:
        return ["ban" if player.is_active else "lift_ban", *([] if player.is_guest else ["rename"])]

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        return self.list_display + (["email"] if request.user.is_superuser else [])

    def get_search_fields(self, request: HttpRequest) -> list[str]:
        return self.search_fields + (["email"] if request.user.is_superuser else [])

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        if obj is None:
            return list(self.add_fieldsets)
        facts = [(None, {"fields": FACTS})]
        if not self.has_change_permission(request, obj):
            return facts
        return [
            *facts,
            ("Signing in", {"fields": ["email", "new_password"]}),
            ("Staff", {"fields": [*RANK, "groups", "user_permissions"]}),
        ]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        if obj is None:
            return []
        # A superuser who could demote themselves could leave the site with none.
        return [*FACTS, "new_password", *(RANK if obj == request.user else [])]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_superuser

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """With `obj` None, Django is asking whether the actions are allowed."""
        if obj is None:
            return super().has_change_permission(request)
        return request.user.is_superuser and not obj.is_guest

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.save()
            return
        # Saving the whole row would undo a ruling made since it was read.
        obj.save(update_fields=[name for name in form.changed_data if name in RANK])
        if "email" in form.changed_data:
            set_address(obj, obj.email)

    @admin.display(description="password")
    def new_password(self, player: User) -> str:
        page = reverse("admin:auth_user_password_change", args=[player.pk])
        return format_html('<a href="{}">Set a new password</a>', page)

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
        bans = rulings.active_rulings(rulings.Kind.BAN).filter(player__in=players)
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

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # Deletion cannot be undone, so only a superuser may do it.
        return request.user.is_superuser

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        # Django would list every move, and refuse because nobody may delete a game by itself.
        return [f"{player}, with all their games and results" for player in objs], {}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        try:
            delete_player(obj)
        except User.DoesNotExist:
            # A double click's first request deleted the player. Delete the log entry that the
            # second wrote, since it holds their name.
            LogEntry.objects.filter(object_id=str(obj.pk)).delete()

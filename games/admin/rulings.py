from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.text import Truncator

from games.admin.base import RecordAdmin
from games.admin.reason_form import rule_on
from games.models import Ruling
from games.moderation.rulings import PERMISSIONS, undo


@admin.register(Ruling)
class RulingAdmin(RecordAdmin):
    list_display = ["made_at", "kind", "subject", "why", "made_by", "undone_at"]
    list_filter = ["kind", ("undone_at", admin.EmptyFieldListFilter)]
    list_select_related = ["player", "game__player", "game__deal", "daily", "made_by"]
    search_fields = ["player__username", "old_name", "reason", "made_by__username"]
    search_help_text = "A player's name, past or present, a moderator's, or words of the reason."
    deal_path = "game__deal"
    ordering = ["-made_at"]
    actions = ["undo_rulings"]
    fields = [
        *("kind", "subject", "player", "game", "daily", "circle", "reason", "made_by", "made_at"),
        *("undo_reason", "undone_by", "undone_at"),
    ]

    def actions_for(self, ruling: Ruling) -> list[str]:
        return [] if ruling.undone_at else ["undo_rulings"]

    def has_undo_permission(self, request: HttpRequest) -> bool:
        return any(map(request.user.has_perm, PERMISSIONS.values()))

    def why(self, ruling: Ruling) -> str:
        return Truncator(ruling.reason).chars(120)

    @admin.action(description="Undo", permissions=["undo"])
    def undo_rulings(self, request: HttpRequest, chosen: QuerySet[Ruling]) -> HttpResponse | None:
        latest_first = chosen.filter(undone_at=None).order_by("-pk")
        return rule_on(self, request, latest_first, title="Undo", act=undo)

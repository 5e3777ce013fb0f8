from datetime import datetime

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from games.admin.base import RecordAdmin
from games.admin.reason_form import rule_on
from games.daily.schedule import topic
from games.models import Daily
from games.moderation import rulings


@admin.register(Daily)
class DailyAdmin(RecordAdmin):
    fields = list_display = ("day", "seed", "closes_at", "void", "attempts")
    actions = ["void_dailies", "reinstate"]
    list_select_related = ["deal"]
    search_fields = ["day"]
    search_help_text = "A date or part of one, such as 2026-12, or a published seed."
    date_hierarchy = "day"
    ordering = ["-day"]

    def actions_for(self, daily: Daily) -> list[str]:
        return ["reinstate" if daily.void else "void_dailies"]

    def seed(self, daily: Daily) -> str:
        return daily.deal.public_seed or "sealed"

    def closes_at(self, daily: Daily) -> datetime | None:
        return daily.deal.sealed_until

    def attempts(self, daily: Daily) -> str:
        games = reverse("admin:games_game_changelist")
        return format_html('<a href="{}?q={}">Games</a>', games, topic(daily.day))

    def has_void_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(rulings.PERMISSIONS[rulings.Kind.VOID])

    @admin.action(description="Void", permissions=["void"])
    def void_dailies(self, request: HttpRequest, chosen: QuerySet[Daily]) -> HttpResponse | None:
        return rule_on(self, request, chosen, title="Void the daily", act=rulings.void_daily)

    @admin.action(description="Reinstate", permissions=["void"])
    def reinstate(self, request: HttpRequest, chosen: QuerySet[Daily]) -> HttpResponse | None:
        voidings = rulings.active_rulings(rulings.Kind.VOID).filter(daily__in=chosen)
        return rule_on(self, request, voidings, title="Undo", act=rulings.undo)

from datetime import datetime

from django.contrib import admin
from django.urls import reverse
from django.utils.html import format_html

from games.admin.base import RecordAdmin
from games.daily.schedule import topic
from games.models import Daily


@admin.register(Daily)
class DailyAdmin(RecordAdmin):
    fields = list_display = ("day", "seed", "closes_at", "attempts")
    list_select_related = ["deal"]
    search_fields = ["day"]
    search_help_text = "A date or part of one, such as 2026-12, or a published seed."
    date_hierarchy = "day"
    ordering = ["-day"]

    def seed(self, daily: Daily) -> str:
        return daily.deal.public_seed or "sealed"

    def closes_at(self, daily: Daily) -> datetime | None:
        return daily.deal.sealed_until

    def attempts(self, daily: Daily) -> str:
        games = reverse("admin:games_game_changelist")
        return format_html('<a href="{}?q={}">Games</a>', games, topic(daily.day))

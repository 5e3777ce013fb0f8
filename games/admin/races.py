from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

from games.admin.base import RecordAdmin
from games.models import Race


@admin.register(Race)
class RaceAdmin(RecordAdmin):
    """To find a race's games. Rulings are made on those."""

    fields = list_display = ("created_at", "kind", "variant", "minutes", "status", "runs")
    list_filter = ["kind"]
    search_fields = ["id__iexact"]
    search_help_text = "A race's link or id."
    list_select_related = ["deal"]
    ordering = ["-created_at"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Race], search_term: str
    ) -> tuple[QuerySet[Race], bool]:
        race_id = search_term.strip().rpartition("/")[2]
        return admin.ModelAdmin.get_search_results(self, request, queryset, race_id)

    def actions_for(self, race: Race) -> list[str]:
        return []

    def runs(self, race: Race) -> str:
        games = reverse("admin:games_game_changelist")
        return format_html('<a href="{}?q={}">Games</a>', games, race.topic)

from typing import Any

from django.contrib import admin
from django.db.models import F
from django.http import HttpRequest, HttpResponse

from games.admin.base import RecordAdmin
from games.daily.schedule import coming_days
from games.engine.variants import VARIANTS
from games.models import Analysis, Daily, Flag, Heartbeat
from games.pool.sealed import spare_deals


@admin.register(Heartbeat)
class HealthAdmin(RecordAdmin):
    """The workers' heartbeats, under a panel of what they should be keeping ready."""

    change_list_template = "admin/games/health.html"
    list_display = ["worker", "seen_at"]
    list_display_links = None
    ordering = ["-seen_at"]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.is_staff

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        return super().changelist_view(request, _health())


def _health() -> dict[str, Any]:
    coming = coming_days()
    dailies = Daily.objects.filter(day__in=coming).values(
        "day", "void", par=F("deal__proof__par"), grade=F("deal__proof__grade")
    )
    return {
        "title": "Site health",
        "worker_is_heard": Heartbeat.is_heard(),
        "days": dict.fromkeys(coming) | {daily["day"]: daily for daily in dailies},
        "days_ready": sum(bool(daily["par"]) and not daily["void"] for daily in dailies),
        "spares": {variant.name: spare_deals(variant).count() for variant in VARIANTS.values()},
        "open_flags": Flag.objects.filter(verdict=Flag.Verdict.OPEN).count(),
        "questions_waiting": Analysis.objects.filter(done=False).count(),
    }

"""The admin's front page: what the worker should be keeping ready, and what awaits a moderator."""

from django.contrib import admin
from django.db.models import F
from django.http import HttpRequest, HttpResponse

from games.daily.schedule import coming_days
from games.engine.variants import VARIANTS
from games.models import Analysis, CoachReport, Daily, Flag, Heartbeat
from games.pool.sealed import spare_deals


def front_page(request: HttpRequest) -> HttpResponse:
    coming = coming_days()
    dailies = Daily.objects.filter(day__in=coming).values(
        "day", "void", par=F("deal__proof__par"), grade=F("deal__proof__grade")
    )
    panel = {
        "title": "Overview",
        "worker_is_heard": Heartbeat.is_heard(),
        "heartbeats": Heartbeat.objects.order_by("-seen_at")[:5],
        "days": dict.fromkeys(coming) | {daily["day"]: daily for daily in dailies},
        "days_ready": sum(bool(daily["par"]) and not daily["void"] for daily in dailies),
        "spares": {variant.name: spare_deals(variant).count() for variant in VARIANTS.values()},
        "open_flags": Flag.objects.filter(verdict=Flag.Verdict.OPEN).count(),
        "questions_waiting": Analysis.objects.filter(done=False).count(),
        "coach_reports_waiting": CoachReport.objects.filter(done=False).count(),
    }
    return admin.AdminSite.index(admin.site, request, panel)

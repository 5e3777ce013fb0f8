from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.decorators import signed_in
from accounts.models import User
from games.daily.attendance import attendance
from games.daily.months import medals_of
from games.engine.variants import IRMGARD, VARIANTS
from games.pages.calendar import month_of
from games.pages.decorators import page
from games.pages.rating_graph import graph_of
from games.play.deal_input import read_variant
from games.players import records
from games.players.lookup import find_account
from games.players.profiles import recent_games, recent_placings
from games.ratings.tables import rating_of
from games.stats.summary import summary


@never_cache
@page
def profile(request: HttpRequest, name: str) -> HttpResponse:
    player, viewer = find_account(name), signed_in(request)
    if name != player.username:
        return redirect("profile", player.username)
    context = {
        "player": player,
        "is_own": player == viewer,
        "is_followed": viewer is not None and viewer.follows.filter(followed=player).exists(),
    }
    if player.is_private and player != viewer:
        return render(request, "games/profile/name.html", context)
    return render(request, "games/profile/full.html", context | _achievements(request, player))


@never_cache
@page
def record_book(request: HttpRequest) -> HttpResponse:
    viewer = signed_in(request)
    context = {
        "beaten": records.beaten_records(viewer) if viewer else None,
        "newest": records.newest_records(),
        "most_played": records.most_played(),
    }
    return render(request, "games/records.html", context)


def _achievements(request: HttpRequest, player: User) -> dict[str, Any]:
    variant = read_variant(request.GET.get("variant", IRMGARD.id))
    figures, attended = summary(player, variant), attendance(player)
    record_count, newest_records = records.records_held(player)
    rating = rating_of(player)
    return {
        "rating": rating,
        "graph": graph_of(rating),
        "medals": medals_of(player),
        "variant": variant,
        "variants": VARIANTS.values(),
        "figures": figures,
        "best_time": _clock_time(figures["best_seconds"]),
        "attendance": attended,
        "month": month_of(attended, request.GET.get("month", "")),
        "placings": recent_placings(player),
        "record_count": record_count,
        "records": newest_records,
        "games": recent_games(player),
    }


def _clock_time(seconds: float | None) -> str | None:
    if seconds is None:
        return None
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"

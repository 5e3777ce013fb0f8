from collections.abc import Callable
from uuid import UUID

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.addresses import local_address
from games.daily.days import PAGE_SIZE, archive, archived_day, find_day
from games.daily.schedule import today
from games.pages import previews, structured_data
from games.pages.decorators import page
from games.pages.metadata import render_public
from games.pages.previews import Preview
from games.play.deal_input import read_deal_path, read_variant
from games.play.refusals import Refusal

SHELL = "games/shell.html"


@page
def shell(request: HttpRequest, **ignored: object) -> HttpResponse:
    """The app's empty page. It is the same for everyone, so the service worker can cache it."""
    return render(request, SHELL)


@page
def home(request: HttpRequest) -> HttpResponse:
    context = {"structured_data": structured_data.game(request)}
    return render_public(request, "games/home.html", previews.of_home(), "/", context)


@page
def deal(request: HttpRequest, section: str, variant: str, seed: str) -> HttpResponse:
    rules, plain_seed = read_deal_path(variant, seed)
    if plain_seed != seed:
        return redirect(local_address(f"/{section}/{rules.id}/{plain_seed}"))
    return _previewed(request, previews.of_deal, rules, seed)


@page
def of_variant(request: HttpRequest, variant: str = "irmgard") -> HttpResponse:
    read_variant(variant)
    return render(request, SHELL)


@page
def of_day(request: HttpRequest, day: str = "today") -> HttpResponse:
    shown = find_day(day)
    is_today, preview = shown == today(), previews.of_daily(shown)
    try:
        past = None if is_today else archived_day(shown)
    except DatabaseError:
        return render(request, SHELL)
    canonical = "/daily" if is_today else f"/daily/{shown}" if past else None
    context: dict[str, object] = {"day": shown, "is_today": is_today, "past": past}
    if past:
        trail = [(previews.of_archive(1).title, "/archive"), (preview.title, f"/daily/{shown}")]
        context["structured_data"] = structured_data.breadcrumbs(request, trail)
    return render_public(request, "games/daily.html", preview, canonical, context)


@page
def replay(request: HttpRequest, game_id: UUID) -> HttpResponse:
    return _previewed(request, previews.of_replay, game_id)


@page
def race(request: HttpRequest, race_id: UUID) -> HttpResponse:
    return _previewed(request, previews.of_race, race_id)


@page
def daily_archive(request: HttpRequest, number: int = 1) -> HttpResponse:
    number = min(max(number, 1), 10**6)
    days = archive(number)
    older = number + 1 if number * PAGE_SIZE < days["count"] else None
    context = {"days": days["results"], "newer": number - 1, "older": older}
    canonical = "/archive" if number == 1 else f"/archive/{number}" if days["results"] else None
    preview = previews.of_archive(number)
    return render_public(request, "games/archive.html", preview, canonical, context)


def _previewed(request: HttpRequest, describe: Callable[..., Preview], *of: object) -> HttpResponse:
    try:
        preview = describe(*of)
    except (Refusal, DatabaseError):
        # Serve the app without a preview. It shows the error, or the owner's private game, or plays
        # offline.
        return render(request, SHELL)
    return render_public(request, SHELL, preview, canonical=None)

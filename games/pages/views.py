from collections.abc import Callable
from uuid import UUID

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from games.addresses import local_address
from games.daily.days import PAGE_SIZE, archive, find_day
from games.pages import previews
from games.pages.decorators import page
from games.pages.previews import Preview
from games.play.deal_input import read_deal_path, read_variant
from games.play.refusals import Refusal

SHELL = "games/shell.html"


@page
def shell(request: HttpRequest, **ignored: object) -> HttpResponse:
    """The app's empty page. It is the same for everyone, so the service worker can cache it."""
    return render(request, SHELL)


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
    return _previewed(request, previews.of_daily, find_day(day))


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
    return render(request, "games/archive.html", context)


def _previewed(request: HttpRequest, describe: Callable[..., Preview], *of: object) -> HttpResponse:
    try:
        preview = describe(*of)
    except (Refusal, DatabaseError):
        # Serve the app without a preview. It shows the error, or the owner's private game, or plays
        # offline.
        return render(request, SHELL)
    address = request.build_absolute_uri(request.path)
    return render(request, "games/previewed_shell.html", {"preview": preview, "address": address})

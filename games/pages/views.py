from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from games.daily.days import PAGE_SIZE, archive, find_day
from games.play.deals import read_deal_path, read_variant
from games.play.refusals import Refusal

View = Callable[..., HttpResponse]


def page(view: View) -> View:
    @require_safe
    @cache_control(no_cache=True)
    @wraps(view)
    def showing_refusals(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        try:
            return view(request, **kwargs)
        except Refusal as refusal:
            return render(request, "error.html", {"detail": refusal}, status=404)

    return showing_refusals


@page
def shell(request: HttpRequest, **ignored: object) -> HttpResponse:
    """The same bytes for everyone, so that the service worker may keep it."""
    return render(request, "games/shell.html")


@page
def deal(request: HttpRequest, section: str, variant: str, seed: str) -> HttpResponse:
    rules, plain_seed = read_deal_path(variant, seed)
    if plain_seed != seed:
        return redirect(f"/{section}/{rules.id}/{plain_seed}")
    return shell(request)


@page
def of_variant(request: HttpRequest, variant: str) -> HttpResponse:
    read_variant(variant)
    return shell(request)


@page
def of_day(request: HttpRequest, day: str) -> HttpResponse:
    find_day(day)
    return shell(request)


@page
def daily_archive(request: HttpRequest, number: int = 1) -> HttpResponse:
    number = min(max(number, 1), 10**6)
    days = archive(number)
    older = number + 1 if number * PAGE_SIZE < days["count"] else None
    context = {"days": days["results"], "newer": number - 1, "older": older}
    return render(request, "games/archive.html", context)

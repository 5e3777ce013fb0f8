from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.access import View
from games.play.refusals import RateLimited, Refusal


def showing_refusals(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, **kwargs)
        except RateLimited as refusal:
            response = render(request, "error.html", {"detail": refusal}, status=refusal.status)
            response["Retry-After"] = refusal.retry_after
            return response
        except Refusal as refusal:
            return render(request, "error.html", {"detail": refusal}, status=404)

    return guarded


def page(view: View) -> View:
    return require_safe(cache_control(no_cache=True)(showing_refusals(view)))

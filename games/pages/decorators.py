import logging
import math
from functools import wraps
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.template.loader import render_to_string
from django.utils.translation import ngettext
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from accounts.decorators import View
from games.play.refusals import RateLimited, Refusal, Unavailable

logger = logging.getLogger(__name__)


def showing_refusals(view: View) -> View:
    @wraps(view)
    def guarded(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        try:
            return view(request, **kwargs)
        except (InterfaceError, OperationalError) as error:
            logger.warning("The database failed a page: %s", error)
            return _error_page(request, Unavailable(), Unavailable.status)
        except RateLimited as refusal:
            response = _error_page(request, refusal, refusal.status)
            response["Retry-After"] = refusal.retry_after
            return response
        except Refusal as refusal:
            return _error_page(request, refusal, 404)

    return guarded


def page(view: View) -> View:
    return require_safe(cache_control(no_cache=True)(showing_refusals(view)))


def _error_page(request: HttpRequest, refusal: Refusal, status: int) -> HttpResponse:
    is_default_address = getattr(request, "is_default_address", False)
    context = {"detail": _detail(refusal), "is_default_address": is_default_address}
    # Without the request, whose session and messages would need the database.
    return HttpResponse(render_to_string("error.html", context), status=status)


def _detail(refusal: Refusal) -> str:
    """The API counts a wait in seconds, which may be thousands."""
    if not isinstance(refusal, RateLimited):
        return refusal.detail
    minutes = math.ceil(refusal.retry_after / 60)
    hours = math.ceil(minutes / 60)
    if hours > 1:
        wait = ngettext("Try again in an hour.", "Try again in %(count)s hours.", hours)
    else:
        wait = ngettext("Try again in a minute.", "Try again in %(count)s minutes.", minutes)
    return f"{refusal.cause} {wait % {'count': hours if hours > 1 else minutes}}"

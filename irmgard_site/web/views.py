import sys

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.pages.revision import pages_revision
from games.play.refusals import RateLimited, Unavailable


@never_cache
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        error = {"code": "unavailable", "detail": "The database is not answering."}
        return JsonResponse(error, status=503)
    return JsonResponse({"status": "ok"})


@never_cache
@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """Served from the root, since a worker controls only the paths below its own."""
    script = (settings.FRONTEND_BUILD_DIR / "sw.js").read_bytes()
    script = script.replace(b"PAGES_REVISION", pages_revision().encode())
    return HttpResponse(script, content_type="text/javascript")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return _error(request.path, 413, "too_large", _("That is more than a request may hold."))
    if isinstance(exception, DisallowedHost):
        detail = _(
            "The site does not answer to this name. Its operator can add it to IRMGARD_HOSTS."
        )
        return _error(request.path, 400, "unknown_host", detail)
    return unreadable_request(request.path)


def unreadable_request(path: str) -> HttpResponse:
    return _error(path, 400, "malformed", _("The server could not make sense of that request."))


def too_many_at_once(request: HttpRequest) -> HttpResponse:
    refusal = RateLimited("requests at once from this address", retry_after=5)
    response = _error(request.path, refusal.status, refusal.code, refusal.detail)
    response["Retry-After"] = refusal.retry_after
    return response


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request.path, 404, "not_found", _("There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    """Django calls it while it handles the exception, from whichever view or middleware."""
    if isinstance(sys.exception(), InterfaceError | OperationalError):
        return _error(request.path, Unavailable.status, Unavailable.code, Unavailable().detail)
    detail = _("Something broke on our side. Please try again.")
    return _error(request.path, 500, "server_error", detail)


def _error(path: str, status: int, code: str, detail: str) -> HttpResponse:
    if path.startswith("/api/"):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    return HttpResponse(render_to_string("error.html", {"detail": detail}), status=status)

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe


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
    return HttpResponse(script, content_type="text/javascript")


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return _error(request, 413, "too_large", "That is more than a request may hold.")
    if isinstance(exception, DisallowedHost):
        detail = "The site does not answer to this name. Its operator can add it to IRMGARD_HOSTS."
        return _error(request, 400, "unknown_host", detail)
    return _error(request, 400, "malformed", "The server could not make sense of that request.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _error(request, 404, "not_found", "There is nothing at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    return _error(request, 500, "server_error", "Something broke on our side. Please try again.")


def _error(request: HttpRequest, status: int, code: str, detail: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"code": code, "detail": detail}, status=status)
    return HttpResponse(render_to_string("error.html", {"detail": detail}), status=status)

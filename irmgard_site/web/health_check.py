from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

from irmgard_site.web import views

Respond = Callable[[HttpRequest], HttpResponseBase]


def answer_health_checks(get_response: Respond) -> Respond:
    """Answers /healthz before the Host check, since load balancers send an IP address."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        is_health_check = request.path == "/healthz" and request.method in ("GET", "HEAD")
        return views.health(request) if is_health_check else get_response(request)

    return respond

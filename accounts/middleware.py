"""Cookies that stay right when a browser has several requests on their way at once."""

import re

from django.conf import settings
from django.contrib.sessions import middleware as sessions
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware, RejectRequest
from django.utils.cache import patch_vary_headers

SPARE_PREFIX = "csrf_"
SPARE_SECONDS = 24 * 60 * 60


class SessionMiddleware(sessions.SessionMiddleware):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Django would delete a cookie that names no session. By the time that this answer
        # arrives, another request may have put a good one in its place.
        if request.session.is_empty():
            if request.session.accessed:
                patch_vary_headers(response, ["Cookie"])
            return response
        return super().process_response(request, response)


class CsrfMiddleware(CsrfViewMiddleware):
    """Also keeps each new secret in a spare cookie with its own name, and accepts those.

    Two first requests each make a secret, and signing in makes another. Only one can be in the
    `csrftoken` cookie, but a form may have been drawn with any of them.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        secret, sent = (
            request.META.get("CSRF_COOKIE"),
            request.COOKIES.get(settings.CSRF_COOKIE_NAME),
        )
        if secret and secret != sent:
            response.set_cookie(
                f"{SPARE_PREFIX}{secret[:6]}",
                secret,
                max_age=SPARE_SECONDS,
                httponly=True,
                samesite="Lax",
                secure=settings.CSRF_COOKIE_SECURE,
            )
            for name, spare in _spares(request).items():
                if sent and spare != sent:
                    response.delete_cookie(name, samesite="Lax")
        return super().process_response(request, response)

    def _check_token(self, request: HttpRequest) -> None:
        cookies = request.COOKIES
        try:
            for spare in _spares(request).values():
                request.COOKIES = {**cookies, settings.CSRF_COOKIE_NAME: spare}
                try:
                    return super()._check_token(request)  # type: ignore[misc, no-any-return]
                except RejectRequest:
                    continue
        finally:
            request.COOKIES = cookies
        return super()._check_token(request)  # type: ignore[misc, no-any-return]


def _spares(request: HttpRequest) -> dict[str, str]:
    is_spare = re.compile(rf"{SPARE_PREFIX}[A-Za-z0-9]{{6}}").fullmatch
    return {name: secret for name, secret in request.COOKIES.items() if is_spare(name)}

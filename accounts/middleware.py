"""Session and CSRF cookies that stay valid when a browser has several requests in flight."""

import re
from contextlib import suppress

from django.conf import settings
from django.contrib.sessions import middleware as sessions
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.csrf import CsrfViewMiddleware, RejectRequest
from django.utils.cache import patch_vary_headers

SPARE_PREFIX = "csrf_"
SPARE_SECONDS = 24 * 60 * 60
BEFORE_SIGN_IN = "csrf_before_sign_in"

_is_spare = re.compile(rf"{SPARE_PREFIX}[A-Za-z0-9]{{6}}").fullmatch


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
    """Also stores each new CSRF secret in a spare cookie of its own, and accepts those.

    Two simultaneous first requests each make a secret. Only one ends up in `csrftoken`, but a form
    may have been rendered with either. Signing in deletes the spares, so that one player's open
    form cannot act for the next player. The secret from just before the sign-in stays valid on the
    sign-in and sign-up forms, for a double click.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        secret = request.META.get("CSRF_COOKIE")
        sent = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
        if secret and secret != sent:
            _keep(response, f"{SPARE_PREFIX}{secret[:6]}", secret)
            # A well-formed secret is replaced only by a sign-in.
            if sent and re.fullmatch(r"[A-Za-z0-9]{32}", sent):
                _keep(response, BEFORE_SIGN_IN, sent)
                for name in filter(_is_spare, request.COOKIES):
                    response.delete_cookie(name, samesite="Lax")
        return super().process_response(request, response)

    def _check_token(self, request: HttpRequest) -> None:
        cookies = request.COOKIES
        names = list(filter(_is_spare, cookies))
        if BEFORE_SIGN_IN in cookies and request.path.endswith(("/login/", "/signup/")):
            names.append(BEFORE_SIGN_IN)
        try:
            for name in names:
                request.COOKIES = {settings.CSRF_COOKIE_NAME: cookies[name]}
                with suppress(RejectRequest):
                    return super()._check_token(request)  # type: ignore[misc, no-any-return]
        finally:
            request.COOKIES = cookies
        return super()._check_token(request)  # type: ignore[misc, no-any-return]


def _keep(response: HttpResponseBase, name: str, secret: str) -> None:
    response.set_cookie(
        name,
        secret,
        max_age=SPARE_SECONDS,
        httponly=True,
        samesite="Lax",
        secure=settings.CSRF_COOKIE_SECURE,
    )

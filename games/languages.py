"""Which language to answer in: see docs/languages.md."""

from collections.abc import Callable, Mapping
from copy import copy
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponseBase, parse_cookie
from django.utils import translation

from accounts.decorators import View


def language_in_path(path: str) -> str | None:
    """The language of an address such as /de/rules. English addresses have no prefix."""
    prefix = path.removeprefix("/").partition("/")[0]
    is_prefix = prefix != settings.LANGUAGE_CODE and prefix in dict(settings.LANGUAGES)
    return prefix if is_prefix else None


def language_of_request(request: HttpRequest) -> str:
    """The address decides, else the language cookie, else Accept-Language, else it is English."""
    if request.path.startswith("/api/") and request.META.get("HTTP_ACCEPT_LANGUAGE"):
        # The app names its page's language there, which need not be the cookie's.
        request = copy(request)
        request.COOKIES = {}
    return language_in_path(request.path) or translation.get_language_from_request(request).lower()


def language_of_scope(scope: Mapping[str, Any]) -> str:
    return language_of_request(bare_request(scope))


def bare_request(scope: Mapping[str, Any]) -> HttpRequest:
    """Just what decides the language, for a websocket or a request that Django cannot read."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    request = HttpRequest()
    request.path = scope["path"]
    request.COOKIES = parse_cookie(headers.get(b"cookie", ""))
    request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", "")
    return request


def in_language(language: str) -> Callable[[View], View]:
    """Makes a view answer in one language, whatever the request asks for."""

    def decorate(view: View) -> View:
        @wraps(view)
        def fixed(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
            request.LANGUAGE_CODE = language
            with translation.override(language):
                response = view(request, **kwargs)
            response["Content-Language"] = language
            return response

        return fixed

    return decorate

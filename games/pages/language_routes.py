"""Serves a page at its address in each language, and lets a player choose one."""

from functools import wraps
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.urls import URLPattern, is_valid_path, path, register_converter
from django.urls.converters import SlugConverter
from django.utils.encoding import escape_uri_path
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.decorators import View
from games.addresses import local_address, without_language
from games.languages import in_language, language_in_path

CHOICE_SECONDS = 365 * 24 * 60 * 60


class PrefixConverter(SlugConverter):
    """Matches each of the site's languages but the default one, which has no prefix."""

    def to_python(self, value: str) -> str:
        if not language_in_path(value):
            raise ValueError(value)
        return value


register_converter(PrefixConverter, "prefix")


def in_every_language(route: str, view: View, name: str) -> list[URLPattern]:
    """The address alone decides the language, so that caches and search engines can rely on it."""

    @wraps(view)
    def answer(
        request: HttpRequest, language: str = settings.LANGUAGE_CODE, **kwargs: Any
    ) -> HttpResponseBase:
        # For base.html, whose script may send the player to another language's address.
        request.is_default_address = language == settings.LANGUAGE_CODE  # type: ignore[attr-defined]
        return in_language(language)(view)(request, **kwargs)

    return [path(route, answer, name=name), path(f"<prefix:language>/{route}", answer)]


@require_safe
def drop_prefix(request: HttpRequest, language: str, rest: str) -> HttpResponse:
    """A page such as /accounts/ has one address, and follows the player's choice of language."""
    if language_in_path(rest) or not is_valid_path(f"/{rest}"):
        raise Http404
    query = request.META.get("QUERY_STRING", "")
    return HttpResponseRedirect(escape_uri_path(f"/{rest}") + (query and f"?{query}"))


@never_cache
@require_safe
def choose_language(request: HttpRequest, language: str) -> HttpResponse:
    """The switch without JavaScript. It is a link, since a cached page can hold no CSRF token."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    page = without_language(request.GET.get("next", "/"))
    if not (page.startswith("/") and url_has_allowed_host_and_scheme(page, allowed_hosts=None)):
        page = "/"
    response = HttpResponseRedirect(local_address(page, language))
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME, language, max_age=CHOICE_SECONDS, samesite="Lax"
    )
    return response

"""What a page's head tells search engines and chats: see docs/pages.md."""

from typing import Any

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.templatetags.static import static
from django.utils.translation import get_language

from games.addresses import local_address
from games.pages.previews import Preview


def render_public(
    request: HttpRequest,
    template: str,
    preview: Preview,
    canonical: str | None,
    context: dict[str, Any] | None = None,
) -> HttpResponse:
    """`canonical` is the page's English path. With None, search engines do not list the page."""
    absolute = request.build_absolute_uri
    head: dict[str, Any] = {
        "preview": preview,
        "address": absolute(local_address(canonical) if canonical else request.path),
        "image": absolute(static(image_name(preview.image))),
    }
    if canonical:
        head["alternates"] = {
            **{code: absolute(local_address(canonical, code)) for code, _ in settings.LANGUAGES},
            "x-default": absolute(canonical),
        }
    return render(request, template, head | (context or {}))


def image_name(image: str) -> str:
    """A language has the English images until scripts/preview_images.py has been run for it."""
    own = f"games/previews/{image}-{get_language()}.png"
    return own if finders.find(own) else f"games/previews/{image}-{settings.LANGUAGE_CODE}.png"

"""The web manifest in each language. English pages link to the file that it is made from."""

import json
from urllib.parse import urljoin

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.utils.translation import get_language, gettext, gettext_noop

from games.pages.decorators import page

TEXTS = [
    gettext_noop("Five solitaire (patience) games with two decks."),
    gettext_noop("Today's daily"),
    gettext_noop("Statistics"),
]
"""Those in frontend/public/manifest.webmanifest, named here so that they reach the catalogues."""


@page
def manifest(request: HttpRequest) -> HttpResponse:
    """Its id and addresses are the same in each language: it is one app, in the chosen language."""
    fields = json.loads((settings.FRONTEND_BUILD_DIR / "manifest.webmanifest").read_bytes())
    fields |= {"lang": get_language(), "description": gettext(fields["description"])}
    for shortcut in fields["shortcuts"]:
        shortcut["name"] = gettext(shortcut["name"])
    for icon in fields["icons"]:
        icon["src"] = urljoin(static("app/manifest.webmanifest"), icon["src"])
    return JsonResponse(fields, content_type="application/manifest+json")

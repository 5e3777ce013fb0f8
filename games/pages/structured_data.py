"""JSON-LD in the vocabulary of schema.org, as a script element. Browsers do not run it."""

import json
from typing import Any

from django.http import HttpRequest
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from games.addresses import local_address


def game(request: HttpRequest) -> SafeString:
    return _script(
        {
            "@type": ["VideoGame", "WebApplication"],
            "name": "Irmgard",
            "url": request.build_absolute_uri(local_address("/")),
            "inLanguage": get_language(),
            "applicationCategory": "GameApplication",
            "offers": {"@type": "Offer", "price": 0},
        }
    )


def breadcrumbs(request: HttpRequest, trail: list[tuple[str, str]]) -> SafeString:
    """The names and English paths of the pages that lead from the home page to this one."""
    items = [
        {
            "@type": "ListItem",
            "position": position,
            "name": name,
            "item": request.build_absolute_uri(local_address(path)),
        }
        for position, (name, path) in enumerate([("Irmgard", "/"), *trail], 1)
    ]
    return _script({"@type": "BreadcrumbList", "itemListElement": items})


def _script(data: dict[str, Any]) -> SafeString:
    # Django's json_script escapes in this way, but cannot give the element another type.
    text = json.dumps({"@context": "https://schema.org"} | data, separators=(",", ":"))
    escaped = mark_safe(text.replace("<", "\\u003C"))
    return format_html('<script type="application/ld+json">{}</script>', escaped)

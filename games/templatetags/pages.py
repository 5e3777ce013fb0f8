"""What base.html and links need to know about the site's languages and its legal notice."""

from typing import NamedTuple

from django import template
from django.conf import settings
from django.utils.translation import get_language

from games import addresses, legal

register = template.Library()


class Language(NamedTuple):
    code: str
    name: str
    prefix: str


@register.simple_tag
def language_prefix() -> str:
    """Goes before a link to any page of games/pages/page_routes.json."""
    return addresses.language_prefix()


@register.simple_tag
def other_languages() -> list[Language]:
    return [
        Language(code, name, addresses.language_prefix(code))
        for code, name in settings.LANGUAGES
        if code != get_language()
    ]


@register.simple_tag(takes_context=True)
def has_legal_notice(context: template.Context) -> bool:
    # An error page is drawn without its request, and perhaps without a database.
    return legal.is_published() if "request" in context else legal.was_published()

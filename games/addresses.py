"""A page's address in each language: /rules in English, and /de/rules in German."""

from django.conf import settings
from django.utils.translation import get_language

from games.languages import language_in_path


def language_prefix(language: str | None = None) -> str:
    """Of the active language, unless one is given."""
    prefix = f"/{language or get_language()}"
    return prefix if language_in_path(prefix) else ""


def local_address(path: str, language: str | None = None) -> str:
    return language_prefix(language) + path


def without_language(path: str) -> str:
    return path.removeprefix(language_prefix(language_in_path(path) or settings.LANGUAGE_CODE))

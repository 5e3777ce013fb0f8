"""The legal notice and contact address that the operator has published."""

from contextlib import suppress
from typing import NamedTuple

from django.conf import settings
from django.db import Error
from django.utils.translation import get_language

from games.models import LegalNotice

_was_published = False


class Published(NamedTuple):
    text: str
    text_language: str
    contact: str


def published() -> Published | None:
    """Each part in the active language, else in the default one, else in any."""
    notices = sorted(
        LegalNotice.objects.order_by("language"),
        key=lambda each: (each.language != get_language(), each.language != settings.LANGUAGE_CODE),
    )
    if not notices:
        return None
    written = next((each for each in notices if each.text), notices[0])
    contact = next((each.contact for each in notices if each.contact), "")
    return Published(written.text, written.language, contact)


def is_published() -> bool:
    """While the database is down it gives its last answer, since the table needs no database."""
    global _was_published
    with suppress(Error):
        _was_published = LegalNotice.objects.exists()
    return _was_published


def was_published() -> bool:
    """The last answer of is_published(), for error pages, which must not use the database."""
    return _was_published

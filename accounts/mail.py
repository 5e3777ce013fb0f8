"""Sends a form's mail once, even after a double click, and raises if it was not sent."""

import logging
import time
from collections.abc import Callable

from django.conf import settings
from django.core.cache import cache
from django.http import HttpRequest

from accounts import rate_limits
from accounts.db_connection import release_connection
from accounts.double_submit import submission_key

logger = logging.getLogger(__name__)

DOUBLE_CLICK_SECONDS = 10
POLL_SECONDS = 0.1


class MailNotSent(Exception):
    pass


def send_once(request: HttpRequest, recipient: str, send: Callable[[], object]) -> None:
    """A repeat waits for the first request, and sends only if that one failed."""
    key = submission_key(request, "mail")
    patience = 3 * settings.EMAIL_TIMEOUT
    give_up_at = time.monotonic() + patience
    while not cache.add(key, "sending", timeout=patience):
        if cache.get(key) == "sent":
            return
        if time.monotonic() > give_up_at:
            raise MailNotSent
        release_connection()
        time.sleep(POLL_SECONDS)
    try:
        rate_limits.check(rate_limits.MAIL_TO_RECIPIENT, recipient)
        _deliver(send)
    except Exception:
        cache.delete(key)
        raise
    rate_limits.count(rate_limits.MAIL_TO_RECIPIENT, recipient)
    cache.set(key, "sent", DOUBLE_CLICK_SECONDS)


def _deliver(send: Callable[[], object]) -> None:
    try:
        send()
    except OSError as error:
        # The error's own text may hold the address.
        logger.error("Could not send mail: %s %s", type(error).__name__, _reply_code(error))
        raise MailNotSent from error


def _reply_code(error: OSError) -> object:
    return getattr(error, "smtp_code", None) or error.strerror or ""

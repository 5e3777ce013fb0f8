"""Sends a form's mail once, even after a double click, and raises if it was not sent."""

import logging
import re
import time
from collections.abc import Callable
from smtplib import SMTPRecipientsRefused, SMTPSenderRefused

from django.conf import settings
from django.core import mail
from django.core.cache import cache
from django.core.mail.backends import smtp
from django.core.mail.message import sanitize_address
from django.http import HttpRequest

from accounts import rate_limits
from accounts.db_connection import release_connection
from accounts.double_submit import submission_key

logger = logging.getLogger(__name__)

DOUBLE_CLICK_SECONDS = 10
POLL_SECONDS = 0.1
SMTP_OK, SMTP_WILL_FORWARD = 250, 251


class MailNotSent(Exception):
    pass


class RecipientRefused(MailNotSent):
    """The address is wrong, or the mail server will not relay for this site."""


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


def check_server_accepts(recipient: str) -> None:
    """Raises unless the mail server would take a message for the recipient. Nothing is sent."""
    release_connection()
    with mail.get_connection() as backend:
        if not isinstance(backend, smtp.EmailBackend) or backend.connection is None:
            return
        server, sender = backend.connection, sanitize_address(settings.DEFAULT_FROM_EMAIL, "utf-8")
        server.ehlo_or_helo_if_needed()
        code, reply = server.mail(sender)
        if code != SMTP_OK:
            raise SMTPSenderRefused(code, reply, sender)
        code, reply = server.rcpt(sanitize_address(recipient, "utf-8"))
        if code not in (SMTP_OK, SMTP_WILL_FORWARD):
            raise SMTPRecipientsRefused({recipient: (code, reply)})


def log_failure(error: Exception) -> None:
    """Logs the server's reply, without any e-mail address in it."""
    reply = re.sub(r"[^\s<'\"]+@[^\s>'\"]+", "[address]", str(error))
    logger.error("Could not send mail: %s %s", type(error).__name__, reply)


def _deliver(send: Callable[[], object]) -> None:
    try:
        send()
    # A domain that IDNA cannot encode raises UnicodeError.
    except (SMTPRecipientsRefused, UnicodeError) as error:
        log_failure(error)
        raise RecipientRefused from error
    except OSError as error:
        log_failure(error)
        raise MailNotSent from error

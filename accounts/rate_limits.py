"""Limits on the account pages. docs/limits.md lists these figures.

They are counted in the database, so all web processes share them even while Redis is down.
"""

import math
from datetime import timedelta
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext, gettext_noop

from accounts.models import Attempt


class Limit(NamedTuple):
    refusal: str
    """In English. It also keeps this limit's counts apart from the others'."""
    tries: int
    minutes: int
    is_lifted_by_reset: bool = False


# For each network address. A room of 40 may share one, and each of them may need three tries.
SIGN_UPS = Limit(gettext_noop("Too many sign-ups from this network."), 120, 1)
SIGN_INS = Limit(gettext_noop("Too many sign-ins from this network."), 200, 1)
WRONG_FROM_ADDRESS = Limit(gettext_noop("Too many wrong passwords from this network."), 120, 5)
RESETS = Limit(gettext_noop("Too many password resets from this network."), 120, 5)
# For each name. One address cannot use up the second limit, and so cannot lock the owner out.
WRONG_FOR_NAME_HERE = Limit(
    gettext_noop("Too many wrong passwords."), 5, 5, is_lifted_by_reset=True
)
WRONG_FOR_NAME = Limit(
    gettext_noop("Too many wrong passwords for this name."), 25, 20, is_lifted_by_reset=True
)
# For each account
WRONG_OWN_PASSWORD = Limit(
    gettext_noop("Too many wrong tries with your password."), 5, 5, is_lifted_by_reset=True
)
PASSWORD_FORMS = Limit(gettext_noop("Too many tries with your password."), 20, 1)
MAIL_FROM_ACCOUNT = Limit(gettext_noop("Too many e-mails."), 20, 60)
# For each recipient
MAIL_TO_RECIPIENT = Limit(gettext_noop("Too many e-mails to that address."), 5, 5)


class TooManyTries(Exception):
    def __init__(self, limit: Limit, retry_after: int) -> None:
        super().__init__(limit.refusal)
        self.limit = limit
        self.retry_after = retry_after

    @property
    def detail(self) -> str:
        return gettext(self.limit.refusal)


def address_of(request: HttpRequest) -> str:
    return str(request.META.get("REMOTE_ADDR"))


def spend(limit: Limit, *who: object) -> None:
    check(limit, *who)
    count(limit, *who)


def check(limit: Limit, *who: object) -> None:
    if not _are_on():
        return
    now = timezone.now()
    attempts = Attempt.objects.filter(key=_key(limit, who), expires_at__gt=now)
    for last_allowed in attempts.order_by("-expires_at")[limit.tries - 1 : limit.tries]:
        raise TooManyTries(limit, math.ceil((last_allowed.expires_at - now).total_seconds()))


def count(limit: Limit, *who: object) -> None:
    if _are_on():
        expires_at = timezone.now() + timedelta(minutes=limit.minutes)
        Attempt.objects.create(key=_key(limit, who), expires_at=expires_at)


def forget(limit: Limit, *who: object) -> None:
    """Clears a count and those under it, such as a name's count at each address."""
    Attempt.objects.filter(key__startswith=_key(limit, who)).delete()


def clear_expired() -> None:
    Attempt.objects.filter(expires_at__lte=timezone.now()).delete()


def _are_on() -> bool:
    return settings.ACCOUNT_RATE_LIMITS is not False


def _key(limit: Limit, who: tuple[object, ...]) -> str:
    return ":".join(salted_hmac(limit.refusal, str(part)).hexdigest() for part in who)

"""Recognises the second request of a double click. The browser shows only that one's response."""

from django.core.cache import cache
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from accounts.models import User

REMEMBERED_SECONDS = 5 * 60


def submission_key(request: HttpRequest, purpose: str) -> str:
    """A hash of the submitted form. It covers the CSRF token, so nobody else can guess it."""
    sent = (request.path, request.headers.get("X-CSRFToken"), sorted(request.POST.lists()))
    return salted_hmac(purpose, repr(sent), algorithm="sha256").hexdigest()


def remember_password_form(request: HttpRequest, account: User) -> None:
    """Call this in the transaction that stores the password, so that both commit together."""
    outcome = (account.pk, account.get_session_auth_hash())
    cache.set(submission_key(request, "password"), outcome, REMEMBERED_SECONDS)


def account_already_given_password(request: HttpRequest) -> User | None:
    """The account whose present password was set by this very form."""
    account_id, auth_hash = cache.get(submission_key(request, "password"), (None, None))
    account = User.objects.filter(pk=account_id).first()
    return account if account and account.get_session_auth_hash() == auth_hash else None

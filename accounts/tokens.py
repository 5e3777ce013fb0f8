"""Personal API tokens. Only a digest is stored, so a database leak reveals no token."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import Token, User
from accounts.signals import access_ended

PREFIX = "irm_"
"""Lets people and secret scanners recognise a leaked token."""
USE_NOTED_EVERY = timedelta(hours=1)
SHOWN_AGAIN_WITHIN = timedelta(seconds=30)


def issue_token(*, account: User, label: str, submission: str | None = None) -> str:
    """Returns the secret. Only a prompt repeat of the same form can get it again."""
    now = timezone.now()
    secret = _secret(submission or secrets.token_hex(), now)
    account.tokens.create(label=label, digest=digest(secret), created_at=now)
    return secret


def secret_just_issued(*, account: User, submission: str) -> str | None:
    for token in account.tokens.filter(created_at__gt=timezone.now() - SHOWN_AGAIN_WITHIN):
        secret = _secret(submission, token.created_at)
        if digest(secret) == token.digest:
            return secret
    return None


def _secret(submission: str, created_at: datetime) -> str:
    # The submission key is unguessable and never stored. Including the time means that resubmitting
    # the form cannot recreate a revoked secret.
    source = f"{submission} {created_at.timestamp()}"
    return PREFIX + salted_hmac("token", source, algorithm="sha256").hexdigest()[:48]


def revoke_tokens(*, account: User, tokens: QuerySet[Token]) -> None:
    tokens.filter(account=account).delete()
    access_ended.send(User, player=account)


def bearer_secret(authorization: str) -> str | None:
    """The header's bearer token, if any. Other schemes are ignored: a proxy may use them."""
    scheme, _, secret = authorization.strip().partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else None


def find_token_holder(secret: str) -> User | None:
    token = Token.objects.select_related("account").filter(digest=digest(secret)).first()
    if token is None or not token.account.may_play:
        return None
    now = timezone.now()
    if token.used_at is None or now - token.used_at > USE_NOTED_EVERY:
        Token.objects.filter(pk=token.pk).update(used_at=now)
    return token.account


def digest(secret: str) -> str:
    # 192 random bits cannot be guessed, so a slow hash would only slow each request.
    return hashlib.sha256(secret.encode()).hexdigest()

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.deprecation import MiddlewareMixin

from accounts import pending_sign_out
from accounts.models import User
from accounts.session_store import GUEST_KEY as GUEST_KEY
from accounts.session_store import SessionStore
from accounts.tokens import bearer_secret, digest, find_token_holder


def find_player(session: SessionBase) -> User | None:
    """The account or guest that a session names, for pages, REST and sockets alike."""
    request = HttpRequest()
    request.session = session
    player = auth.get_user(request)
    if not isinstance(player, User):
        return find_guest(session)
    return player


def find_guest(session: SessionBase) -> User | None:
    if GUEST_KEY not in session:
        return None
    guest = User.objects.filter(pk=session[GUEST_KEY], is_guest=True).first()
    return guest if guest and guest.may_play else None


def named_account(session: SessionBase) -> User | None:
    """Who signed in, even if they have since been banned or have changed their password."""
    return _named_by(session, auth.SESSION_KEY).first()


def has_current_password(session: SessionBase | Mapping[str, Any], account: User) -> bool:
    signed_in_with = session.get(auth.HASH_SESSION_KEY, "")
    return constant_time_compare(signed_in_with, account.get_session_auth_hash())


def find_banned(session: SessionBase) -> User | None:
    """The session's banned account or guest. Most pages treat them as a stranger."""
    if account := named_account(session):
        return account if not account.is_active and has_current_password(session, account) else None
    return _named_by(session, GUEST_KEY).filter(is_active=False).first()


def _named_by(session: SessionBase, key: str) -> QuerySet[User]:
    return User.objects.filter(pk=session[key]) if key in session else User.objects.none()


class Credentials(NamedTuple):
    """The session key or token that a socket connected with."""

    session_key: str | None = None
    token: str | None = None
    signed_out: str | None = None
    """The id of an account that has signed out on the device. See `PendingSignOut`."""

    @classmethod
    def of_socket(cls, scope: Mapping[str, Any]) -> "Credentials":
        authorization = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1")
        # A token socket's Origin is not checked, so its cookies must be ignored.
        if (secret := bearer_secret(authorization)) is not None:
            return cls(token=secret)
        cookie = scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        signed_out = scope["cookies"].get(pending_sign_out.COOKIE)
        return cls(session_key=SessionStore(cookie).session_key, signed_out=signed_out)

    @property
    def token_digest(self) -> str | None:
        return None if self.token is None else digest(self.token)

    def plainly_belong_to(self, player: User, session_data: str) -> bool:
        """True only if `find_player` would give this player. It makes no query."""
        session = SessionStore().decode(session_data)
        if self.signed_out or not player.may_play:
            return False
        if player.is_guest:
            return auth.SESSION_KEY not in session and session.get(GUEST_KEY) == str(player.pk)
        return (
            session.get(auth.SESSION_KEY) == str(player.pk)
            and session.get(auth.BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS
            and has_current_password(session, player)
        )

    def find_player(self) -> User | None:
        """Queries each time, so that a socket notices when its access has ended."""
        if self.token is not None:
            return find_token_holder(self.token)
        session = SessionStore(self.session_key)
        # After a change of secret key Django gives a session a new key, which a socket would lose.
        session.can_set_cookie = False
        if self.signed_out and session.get(auth.SESSION_KEY) == self.signed_out:
            return find_guest(session)
        return find_player(session)


class RenewSession(MiddlewareMixin):
    """A session lasts a year from its last use, at the cost of one write a day."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        session = request.session
        # Renewing would fail again if the database has just failed the view.
        if response.status_code >= 500 or session.modified:
            return response
        if isinstance(session, SessionStore) and session.session_key and session.renew():
            response.set_cookie(
                settings.SESSION_COOKIE_NAME,
                session.session_key,
                max_age=settings.SESSION_COOKIE_AGE,
                httponly=True,
                samesite="Lax",
                secure=settings.SESSION_COOKIE_SECURE,
            )
        return response

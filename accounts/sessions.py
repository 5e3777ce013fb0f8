from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from accounts.tokens import bearer_secret, digest, find_token_holder

GUEST_KEY = "guest"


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


class Credentials(NamedTuple):
    """What a socket showed when it connected."""

    session_key: str | None = None
    token: str | None = None

    @classmethod
    def of_socket(cls, scope: Mapping[str, Any]) -> "Credentials":
        authorization = dict(scope["headers"]).get(b"authorization", b"").decode("latin-1")
        # Such a socket's Origin goes unchecked, so its cookies must count for nothing.
        if (secret := bearer_secret(authorization)) is not None:
            return cls(token=secret)
        return cls(session_key=scope["cookies"].get(settings.SESSION_COOKIE_NAME))

    @property
    def token_digest(self) -> str | None:
        return None if self.token is None else digest(self.token)

    def find_player(self) -> User | None:
        """Looks afresh each time, so that a socket can learn that its access has ended."""
        if self.token is not None:
            return find_token_holder(self.token)
        return find_player(SessionStore(self.session_key))


class RenewSession(MiddlewareMixin):
    """A session lasts a year from its last use, at the cost of one write a day."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # Reading the session would fail again if the database has just failed the view.
        if response.status_code >= 500:
            return response
        today = timezone.now().date().isoformat()
        session = request.session
        if session.accessed and not session.is_empty() and session.get("renewed") != today:
            session["renewed"] = today
        return response

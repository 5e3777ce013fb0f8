from typing import Any
from uuid import UUID

from django.utils.translation import gettext_lazy as _
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import PermissionDenied
from rest_framework.request import Request

from accounts.guests import has_just_signed_in_elsewhere, make_guest
from accounts.models import User
from accounts.sessions import find_player
from accounts.tokens import bearer_secret, find_token_holder
from games.play import rates
from games.play.refusals import Forbidden, NotFound, OtherPlayer, Refusal


class BadToken(Refusal):
    status, code = 401, "bad_token"


class PlayerAuthentication(SessionAuthentication):
    """Accepts tokens, accounts and guests. Unlike DRF's class, it checks CSRF for strangers too."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        # No other site can make a browser send this header, so it needs no CSRF check.
        if (secret := bearer_secret(request.headers.get("Authorization", ""))) is not None:
            if holder := find_token_holder(secret):
                return holder, None
            raise BadToken(_("That token is wrong or revoked. Make one at /accounts/tokens/."))
        try:
            # Given DRF's request, the check would parse the body in search of a token.
            self.enforce_csrf(request._request)  # type: ignore[arg-type]
        except PermissionDenied as error:
            raise Forbidden(
                _(
                    "The request lacks a valid CSRF token. Reload the page; in a script, get "
                    "/api/v1/me and send its csrftoken cookie as the X-CSRFToken header."
                )
            ) from error
        player = find_player(request.session)
        return (player, None) if player else None


class PlayerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = PlayerAuthentication
    name = ["token", "session"]

    def get_security_definition(self, auto_schema: Any) -> list[dict[str, str]]:
        return [
            {"type": "http", "scheme": "bearer", "description": "From /accounts/tokens/."},
            {"type": "apiKey", "in": "cookie", "name": "sessionid"},
        ]

    def get_security_requirement(self, auto_schema: Any) -> list[dict[str, list[str]]]:
        """Authentication is optional: a token, a session or neither."""
        return [{"token": []}, {"session": []}, {}]


def caller(request: Request) -> User | None:
    return request.user if isinstance(request.user, User) else None


def known_caller(request: Request) -> User:
    """The caller, or 404 for a stranger, who owns nothing that the route could find."""
    if player := caller(request):
        return player
    raise NotFound(_("There is no such thing among yours."))


def caller_or_new_guest(request: Request, *, expected: UUID | None = None) -> User:
    player = caller(request)
    if expected and not (player and player.answers_to(expected)):
        raise OtherPlayer(_("That game belongs to a player who is not signed in here."))
    if player is None:
        if has_just_signed_in_elsewhere(request._request):
            raise OtherPlayer(
                _("Somebody has just signed in on this device. Try again in a minute.")
            )
        rates.spend(rates.NEW_GUESTS, request.META.get("REMOTE_ADDR"))
        player = make_guest(request._request)
    return player

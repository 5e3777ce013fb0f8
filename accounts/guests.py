import uuid
from datetime import timedelta

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.hashers import make_password
from django.contrib.sessions.backends.base import SessionBase
from django.db import transaction
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts import signals
from accounts.models import User
from accounts.session_store import SessionStore
from accounts.sessions import GUEST_KEY, find_guest

VISITOR_COOKIE = "visitor"
SAME_VISIT = timedelta(minutes=1)


def mark_visitor(request: HttpRequest, response: HttpResponseBase) -> None:
    """Give a stranger a random cookie, so that two tabs that start at once make one guest."""
    if VISITOR_COOKIE not in request.COOKIES:
        response.set_cookie(
            VISITOR_COOKIE,
            uuid.uuid4().hex,
            httponly=True,
            samesite="Lax",
            secure=settings.SESSION_COOKIE_SECURE,
        )


def has_just_signed_in_elsewhere(request: HttpRequest) -> bool:
    """Whether a sign-in in the same browser has overtaken this request.

    A new guest's cookie would then replace the account's. If the sign-in's response was lost
    instead, this is false again within a minute, when the old session key expires.
    """
    # Only browsers send Origin unasked, and only they share cookies between requests in flight.
    is_browser = "Origin" in request.headers
    return is_browser and isinstance(request.session, SessionStore) and request.session.is_replaced


def make_guest(request: HttpRequest) -> User:
    visitor = request.COOKIES.get(VISITOR_COOKIE) or uuid.uuid4().hex
    guest = _guest_for(visitor)
    # The cookie only merges simultaneous first requests. It must not work as a credential later.
    while not guest.may_play or timezone.now() - guest.date_joined > SAME_VISIT:
        # Named after the one before, so that two tabs share this guest too, as after a sign-out.
        guest = _guest_for(f"{visitor} {guest.pk}")
    # The session may still name a deleted or banned account, which would displace the guest.
    request.session.pop(GUEST_KEY, None)
    request.session.flush()
    request.session[GUEST_KEY] = str(guest.pk)
    return guest


def _guest_for(visitor: str) -> User:
    # The unique name makes two simultaneous requests share one guest. The colon keeps it from
    # clashing with an account's name.
    name = f"guest:{salted_hmac('guest', visitor).hexdigest()[:32]}"
    fields = {"password": make_password(None)}
    return User.objects.get_or_create(username=name, is_guest=True, defaults=fields)[0]


def set_aside_guest_id(session: SessionBase) -> uuid.UUID | None:
    """For a session that is signed in, the guest who comes back when it signs out."""
    guest = find_guest(session) if auth.SESSION_KEY in session else None
    return guest.pk if guest else None


def keep_guest_apart(request: HttpRequest) -> None:
    """Makes a sign-in during this request set the guest aside instead of merging them."""
    request.keeps_guest_apart = True  # type: ignore[attr-defined]


def wants_guest_merged(request: HttpRequest) -> bool:
    declined = request.POST.get("guest_games") == "not_mine"
    return not declined and not getattr(request, "keeps_guest_apart", False)


@transaction.atomic
def claim_guest(*, session: SessionBase, account: User) -> None:
    """Merge the session's guest, if it has one, into the account that has just signed in."""
    if GUEST_KEY not in session:
        return
    both = User.objects.filter(pk__in=[session[GUEST_KEY], account.pk])
    locked = both.order_by("pk").select_for_update(no_key=True)
    if not any(player == account and player.is_active for player in locked):
        return
    if guest := find_guest(session):
        guest.merged_into = account
        guest.save(update_fields=["merged_into"])
        signals.guest_claimed.send(User, guest=guest, account=account)
        signals.access_ended.send(User, player=guest)
    del session[GUEST_KEY]

from typing import Any

from allauth.account.signals import password_changed, password_reset
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.signals import user_logged_in, user_logged_out
from django.dispatch import receiver
from django.http import HttpRequest

from accounts.guests import claim_guest, wants_guest_merged
from accounts.models import User
from accounts.passwords import after_new_password
from accounts.signals import access_ended


@receiver(user_logged_in)
def on_sign_in(request: HttpRequest, user: User, **kwargs: Any) -> None:
    # Django keeps the session key if it has just flushed the session, and our flush keeps a guest's
    # key. Change it, to prevent session fixation.
    if request.session.session_key == request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        request.session.cycle_key()
    if wants_guest_merged(request):
        claim_guest(session=request.session, account=user)


@receiver(user_logged_out)
def on_sign_out(request: HttpRequest, user: User | None, **kwargs: Any) -> None:
    # Flush now: Django does so only after this signal, and sockets recheck access at once.
    request.session.flush()
    # Reading the notices discards them, so that the next person is not shown any.
    list(messages.get_messages(request))
    if user:
        access_ended.send(User, player=user)


@receiver([password_changed, password_reset])
def on_new_password(user: User, **kwargs: Any) -> None:
    """For code that sets a password by itself and then sends allauth's signal."""
    if not user.password_was_replaced:
        after_new_password(user)

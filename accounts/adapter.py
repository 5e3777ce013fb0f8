from functools import partial
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.contrib.sites.shortcuts import get_current_site
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.db_connection import release_connection
from accounts.double_submit import remember_password_form
from accounts.models import NAME_TAKEN, User
from accounts.passwords import is_own_password, limit_guesses, replace_password

WRONG_PASSWORD = _("That is not your password.")


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "enter_current_password": WRONG_PASSWORD,
        "incorrect_password": WRONG_PASSWORD,
        "username_password_mismatch": _("That name and password do not match."),
        "too_many_login_attempts": _("Too many wrong passwords."),
        "username_taken": NAME_TAKEN,
    }

    def save_user(self, request: HttpRequest, user: Any, form: Any, commit: bool = True) -> Any:
        # This hashes the password, so it comes before the transaction.
        super().save_user(request, user, form, commit=False)
        with transaction.atomic():
            user.save()
            remember_password_form(request, user)
        return user

    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        credentials["username"] = User.objects.stored_name(credentials["username"])
        try_password = partial(super().authenticate, request, **credentials)
        account = limit_guesses(request, credentials["username"], try_password)
        if account is None:
            return None
        # It may have been banned, deleted or given a new password during the wait for the hash.
        return User.objects.filter(pk=account.pk, password=account.password).first()

    def reauthenticate(self, user: Any, password: str) -> bool:
        return is_own_password(user, password)

    def respond_user_inactive(self, request: HttpRequest, user: Any) -> HttpResponse:
        # Django treats an inactive user's session as anonymous. Only `find_banned` reads it.
        self.login(request, user)
        return super().respond_user_inactive(request, user)

    def set_password(self, user: Any, password: str) -> None:
        replace_password(self.request, user, password)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        site = {"current_site": get_current_site(self.request)}
        message = self.render_mail(template_prefix, email, site | context)
        release_connection()
        message.send()

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        # To the stored address, since the typed one only has to match it without regard to case.
        super().send_password_reset_mail(user, user.email, context)

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        """Drops allauth's messages. Our views add their own, only on pages that show them."""

    def is_safe_url(self, url: str) -> bool:
        try:
            return super().is_safe_url(url)
        except ValueError:
            return False

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_home")

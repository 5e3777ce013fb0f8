import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest
from django.urls import reverse

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    error_messages = DefaultAccountAdapter.error_messages | {
        "username_password_mismatch": "That name and password do not match.",
        "username_taken": "That name is taken.",
    }

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        # An error page would tell a stranger which addresses have an account.
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            logger.exception("Could not send %s", template_prefix)

    def add_message(
        self,
        request: HttpRequest,
        level: int,
        message_template: str | None = None,
        *args: Any,
        **kwargs: Any,
    ) -> None:
        # These two lead to the table, which is cached and so cannot show a message.
        if not (message_template or "").endswith(("logged_in.txt", "logged_out.txt")):
            super().add_message(request, level, message_template, *args, **kwargs)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        # allauth's key includes the Host header, so each port named there got guesses of its own.
        return str(credentials.get("username", "")).lower()

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account_home")

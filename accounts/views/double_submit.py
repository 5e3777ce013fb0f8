from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views import View

from accounts.double_submit import account_already_given_password
from accounts.models import User
from accounts.passwords import PasswordChangedMeanwhile


class SetsPassword(View):
    """A form that sets a password would fail if repeated, so a repeat gets the first's response."""

    has_succeeded = False

    def answer_repeat(self, account: User) -> HttpResponseBase:
        raise NotImplementedError

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method != "POST":
            return super().dispatch(request, *args, **kwargs)
        if account := account_already_given_password(request):
            return self.answer_repeat(account)
        try:
            response = super().dispatch(request, *args, **kwargs)
        except PasswordChangedMeanwhile:
            response = None
        # The first request may have finished while this one ran.
        if not self.has_succeeded and (account := account_already_given_password(request)):
            return self.answer_repeat(account)
        if response is None:
            messages.error(
                request,
                _("The password was changed somewhere else first, so this one was not saved."),
            )
            return redirect("account_login")
        return response

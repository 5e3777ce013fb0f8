from typing import Any

from allauth.account import views as allauth
from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from accounts import rate_limits
from accounts.forms import ResetForm
from accounts.mail import MailNotSent, RecipientRefused, send_once
from accounts.models import User
from accounts.views.double_submit import SetsPassword

CHANGED = _("Your password has been changed, and your other devices have been signed out.")
CANNOT_SEND = _("The site cannot send mail just now. Try again in a while.")
ADDRESS_REFUSED = _(
    "The site could not send mail to that address. Check it for typing mistakes. "
    "If it is right, tell whoever runs this site."
)
UNSENT_KEY = "unsent_reset"


class ChangePassword(SetsPassword, allauth.PasswordChangeView):
    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        self.has_succeeded = True
        messages.success(self.request, CHANGED)
        return response

    def answer_repeat(self, account: User) -> HttpResponseBase:
        # The first request ended this session. Restore it by hand, because a full sign-in would
        # merge a guest who was set aside.
        session = self.request.session
        session.cycle_key()
        session[auth.SESSION_KEY] = str(account.pk)
        session[auth.BACKEND_SESSION_KEY] = settings.AUTHENTICATION_BACKENDS[0]
        session[auth.HASH_SESSION_KEY] = account.get_session_auth_hash()
        messages.success(self.request, CHANGED)
        return redirect(self.get_success_url())


class ResetPassword(allauth.PasswordResetView):
    def get_initial(self) -> dict[str, Any]:
        return {"email": self.request.session.pop(UNSENT_KEY, "")}

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "mail_is_set_up": settings.MAIL_IS_SET_UP}

    def form_valid(self, form: ResetForm) -> HttpResponse:
        request, email = self.request, form.cleaned_data["email"]
        rate_limits.spend(rate_limits.RESETS, rate_limits.address_of(request))
        try:
            send_once(request, email, lambda: form.save(request))
        except MailNotSent as error:
            request.session[UNSENT_KEY] = email
            is_refused = isinstance(error, RecipientRefused)
            messages.error(request, ADDRESS_REFUSED if is_refused else CANNOT_SEND)
            return redirect(self.passthrough_next_url(request.path))
        return redirect(self.get_success_url())


class ResetRequested(allauth.PasswordResetDoneView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "mail_is_set_up": settings.MAIL_IS_SET_UP}


class ChooseNewPassword(SetsPassword, allauth.PasswordResetFromKeyView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        rate_limits.spend(rate_limits.RESETS, rate_limits.address_of(request))
        return super().post(request, *args, **kwargs)

    def answer_repeat(self, account: User) -> HttpResponseBase:
        return redirect(self.get_success_url())

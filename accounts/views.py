from typing import Any

from allauth.account.views import PasswordResetView, SignupView
from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


@login_required
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "account/home.html")


class SignUp(SignupView):
    def form_valid(self, form: Form) -> Any:
        # Two sign-ups can both find a name free; the database settles it.
        try:
            with transaction.atomic():
                return super().form_valid(form)
        except IntegrityError:
            form.add_error("username", "That name is taken.")
            return self.form_invalid(form)


class ResetPassword(PasswordResetView):
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "mail_is_set_up": settings.MAIL_IS_SET_UP}

from typing import Any

from allauth.account.utils import perform_login
from allauth.account.views import LoginView, LogoutView, SignupView
from django.contrib import auth
from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.forms import Form
from django.http import HttpRequest

from accounts import rate_limits
from accounts.models import NAME_TAKEN, User
from accounts.views.double_submit import SetsPassword


class SignUp(SetsPassword, SignupView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        rate_limits.spend(rate_limits.SIGN_UPS, rate_limits.address_of(request))
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: Form) -> Any:
        # Two sign-ups can both find a name free; the database settles it.
        try:
            response = super().form_valid(form)
        except IntegrityError:
            try:
                User.objects.validate_free(form.cleaned_data["username"])
            except ValidationError as reason:
                form.add_error("username", reason)
            else:
                form.add_error("username", NAME_TAKEN)
            return self.form_invalid(form)
        self.has_succeeded = True
        return response

    def answer_repeat(self, account: User) -> Any:
        return perform_login(self.request, account, redirect_url=self.get_success_url())


class SignIn(LoginView):
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        rate_limits.spend(rate_limits.SIGN_INS, rate_limits.address_of(request))
        return super().post(request, *args, **kwargs)


class SignOut(LogoutView):
    def logout(self) -> None:
        # allauth would leave a banned account signed in.
        if auth.SESSION_KEY in self.request.session:
            auth.logout(self.request)
        super().logout()

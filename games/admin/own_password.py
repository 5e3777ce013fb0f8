"""The admin's "Change password" page, with the same limits and effects as the site's own."""

from typing import Any

from allauth.core import context
from django.contrib import admin
from django.contrib.admin.forms import AdminPasswordChangeForm
from django.contrib.auth.views import PasswordChangeView
from django.http import HttpResponse, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse_lazy

from accounts.forms import checked_password
from accounts.models import User
from accounts.passwords import replace_password
from accounts.views.double_submit import SetsPassword


class OwnPasswordChangeForm(AdminPasswordChangeForm):
    user: User

    def clean_old_password(self) -> str:
        return checked_password(self.user, self.cleaned_data["old_password"])

    def save(self, commit: bool = True) -> User:
        replace_password(context.request, self.user, self.cleaned_data["new_password1"])
        return self.user


class ChangeOwnPassword(SetsPassword, PasswordChangeView):
    form_class = OwnPasswordChangeForm
    success_url = reverse_lazy("admin:password_change_done")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return admin.site.each_context(self.request) | super().get_context_data(**kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        response = super().form_valid(form)
        self.has_succeeded = True
        return response

    def answer_repeat(self, account: User) -> HttpResponseBase:
        return redirect(self.get_success_url())

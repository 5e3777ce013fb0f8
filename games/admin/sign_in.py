from typing import Any

from django.contrib import admin
from django.contrib.admin.forms import AdminAuthenticationForm
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts.guests import keep_guest_apart
from accounts.models import User
from accounts.passwords import limit_guesses
from games.play import rates
from games.play.refusals import RateLimited


class AdminSignInForm(AdminAuthenticationForm):
    """Its wrong guesses count together with those on the site's own form."""

    def clean(self) -> dict[str, Any]:
        name = self.cleaned_data.get("username")
        if not (self.request and name and self.cleaned_data.get("password")):
            return self.cleaned_data
        self.cleaned_data["username"] = User.objects.stored_name(name)
        if not limit_guesses(self.request, name, self._is_right):
            raise self.get_invalid_login_error()
        return self.cleaned_data

    def _is_right(self) -> bool:
        try:
            super().clean()
        except ValidationError:
            return False
        return True


def limited_sign_in(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        try:
            rates.spend(rates.ADMIN_SIGN_INS, request.META.get("REMOTE_ADDR"))
        except RateLimited as refusal:
            response = render(request, "error.html", {"detail": refusal}, status=refusal.status)
            response["Retry-After"] = refusal.retry_after
            return response
        # This form does not ask whose games are on the device, so it must not take them.
        keep_guest_apart(request)
    return admin.site.login(request)

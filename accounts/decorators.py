from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache

from accounts.models import User
from accounts.sessions import find_banned

View = Callable[..., HttpResponseBase]


def signed_in(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def account_page(view: View) -> View:
    """Passes the signed-in account to the view, and redirects anybody else to sign in."""

    @never_cache
    @wraps(view)
    def with_account(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if account := signed_in(request):
            return view(request, account, **kwargs)
        if (banned := find_banned(request.session)) and not banned.is_guest:
            return redirect("account_inactive")
        # The redirect after sign-in is a GET, which a POST-only address would refuse.
        is_form = request.method == "POST"
        return redirect_to_login(reverse("account_home") if is_form else request.get_full_path())

    return with_account

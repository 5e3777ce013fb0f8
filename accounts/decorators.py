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
    """Hands a view the account that is signed in, and sends anybody else to sign in."""

    @never_cache
    @wraps(view)
    def with_account(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if account := signed_in(request):
            return view(request, account, **kwargs)
        if (banned := find_banned(request.session)) and not banned.is_guest:
            return redirect("account_inactive")
        # Signing in ends in a GET, which a form's address may not take.
        is_form = request.method == "POST"
        return redirect_to_login(reverse("account_home") if is_form else request.get_full_path())

    return with_account

from typing import Any

from allauth.account.views import PasswordResetView, SignupView
from django.conf import settings
from django.contrib import messages
from django.db import IntegrityError, transaction
from django.forms import Form
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.access import account_page
from accounts.forms import TokenForm
from accounts.models import User
from accounts.tokens import issue_token, revoke_tokens


@account_page
def home(request: HttpRequest, account: User) -> HttpResponse:
    return render(request, "account/home.html")


@require_POST
@account_page
def set_privacy(request: HttpRequest, account: User) -> HttpResponse:
    account.is_private = request.POST.get("private") == "on"
    account.save(update_fields=["is_private"])
    messages.success(request, f"Your profile is {'private' if account.is_private else 'public'}.")
    return redirect("account_home")


@account_page
def tokens(request: HttpRequest, account: User) -> HttpResponse:
    form = TokenForm(request.POST if request.method == "POST" else None, account=account)
    secret = None
    if form.is_valid():
        # Shown in this very answer: to survive a redirect, it would have to be stored.
        secret = issue_token(account=account, label=form.cleaned_data["label"])
        form = TokenForm(account=account)
    context = {"form": form, "secret": secret, "tokens": account.tokens.all()}
    return render(request, "account/tokens.html", context)


@require_POST
@account_page
def revoke_token(request: HttpRequest, account: User, number: int) -> HttpResponse:
    revoke_tokens(account=account, tokens=account.tokens.filter(pk=number))
    messages.success(request, "That token no longer works.")
    return redirect("account_tokens")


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

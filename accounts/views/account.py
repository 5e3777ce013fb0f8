from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts.decorators import account_page
from accounts.double_submit import submission_key
from accounts.forms import TokenForm
from accounts.models import User
from accounts.sessions import find_banned
from accounts.tokens import issue_token, revoke_tokens, secret_just_issued


@account_page
def home(request: HttpRequest, account: User) -> HttpResponse:
    return render(request, "account/home.html")


@never_cache
def banned(request: HttpRequest) -> HttpResponse:
    context = {"player": find_banned(request.session)}
    return render(request, "account/account_inactive.html", context)


@require_POST
@account_page
def set_privacy(request: HttpRequest, account: User) -> HttpResponse:
    is_private = request.POST.get("private") == "on"
    User.objects.filter(pk=account.pk).update(is_private=is_private)
    notice = _("Your profile is private.") if is_private else _("Your profile is public.")
    messages.success(request, notice)
    return redirect("account_home")


@account_page
def tokens(request: HttpRequest, account: User) -> HttpResponse:
    form, secret = TokenForm(account=account), None
    if request.method == "POST":
        sent = TokenForm(request.POST, account=account)
        # No redirect: the secret would have to be stored to survive one.
        secret = _token_for(sent, submission_key(request, "token"))
        form = form if secret else sent
    context = {"form": form, "secret": secret, "tokens": account.tokens.all()}
    return render(request, "account/tokens.html", context)


@transaction.atomic
def _token_for(form: TokenForm, submission: str) -> str | None:
    account = User.objects.select_for_update(no_key=True).get(pk=form.account.pk)
    if secret := secret_just_issued(account=account, submission=submission):
        return secret
    if not form.is_valid():
        return None
    return issue_token(account=account, label=form.cleaned_data["label"], submission=submission)


@require_POST
@account_page
def revoke_token(request: HttpRequest, account: User, number: int) -> HttpResponse:
    revoke_tokens(account=account, tokens=account.tokens.filter(pk=number))
    messages.success(request, _("That token no longer works."))
    return redirect("account_tokens")

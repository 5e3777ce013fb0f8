from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from accounts.decorators import account_page
from accounts.forms import SiteForm
from accounts.models import User
from games.pages.decorators import showing_refusals
from games.play.refusals import NotNow, Refusal
from games.players.follows import follow, followed_by, unfollow
from games.players.lookup import find_account


class FollowForm(SiteForm):
    name = forms.CharField(
        label=_("Follow a player"), help_text=_("Type their name, or paste a link to their page.")
    )


@showing_refusals
@account_page
def following(request: HttpRequest, account: User) -> HttpResponse:
    form = FollowForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            follow(follower=account, followed=find_account(form.cleaned_data["name"]))
            return redirect("following")
        except Refusal as refusal:
            form.add_error("name", refusal.detail)
    context = {"form": form, "followed": followed_by(account)}
    return render(request, "games/account/following.html", context)


@require_POST
@showing_refusals
@account_page
def start_following(request: HttpRequest, account: User, name: str) -> HttpResponse:
    try:
        follow(follower=account, followed=find_account(name))
    except NotNow as refusal:
        messages.error(request, refusal.detail)
    return redirect("profile", name)


@require_POST
@showing_refusals
@account_page
def stop_following(request: HttpRequest, account: User, name: str) -> HttpResponse:
    unfollow(follower=account, followed=find_account(name))
    return redirect("following") if "from_list" in request.POST else redirect("profile", name)

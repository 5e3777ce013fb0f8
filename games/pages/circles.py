from datetime import date, timedelta
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts.decorators import account_page, signed_in
from accounts.forms import NameField, SiteForm
from accounts.models import User
from games.circles import membership
from games.circles.names import MOST_LETTERS, validate_circle_name
from games.circles.tables import circle_tables
from games.daily.days import find_day
from games.pages.decorators import showing_refusals
from games.play.refusals import Forbidden, NotNow

EARLIEST_DAY = date(2000, 1, 1)

DONE = {
    "leave": _("You have left the circle."),
    "renew": _("The circle has a new link."),
    "remove": _("They are no longer a member, and the circle has a new link."),
    "hand_over": _("The circle has a new owner."),
    "delete": _("The circle is deleted."),
}

with_form = require_http_methods(["GET", "HEAD", "POST"])


class CircleForm(SiteForm):
    name = NameField(
        label=_("Name of a new circle"),
        help_text=_("Only its members, those whom you invite and the moderators see it."),
        max_length=MOST_LETTERS,
        validators=[validate_circle_name],
    )


class ChangeForm(forms.Form):
    action = forms.ChoiceField(choices=DONE)
    member = forms.IntegerField(required=False, min_value=0, max_value=2**31)


@with_form
@showing_refusals
@account_page
def own_circles(request: HttpRequest, account: User) -> HttpResponse:
    form = CircleForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            return redirect(
                "circle", membership.make_circle(player=account, **form.cleaned_data).pk
            )
        except NotNow as refusal:
            form.add_error("name", refusal.detail)
    context = {"form": form, "circles": membership.circles_of(account)}
    return render(request, "games/circles/list.html", context)


@require_safe
@showing_refusals
@account_page
def circle(request: HttpRequest, account: User, circle_id: UUID) -> HttpResponse:
    found = membership.own_circle(account, circle_id)
    day = max(find_day(request.GET.get("day", "today")), EARLIEST_DAY)
    context = {
        "circle": found,
        "day": day,
        "day_before": day - timedelta(days=1),
        "month_before": day.replace(day=1) - timedelta(days=1),
        "tables": circle_tables(found, day),
        "members": membership.members_of(found),
        "is_owner": found.memberships.filter(player=account, is_owner=True).exists(),
        "link": request.build_absolute_uri(f"/circles/join/{found.invitation}"),
    }
    return render(request, "games/circles/circle.html", context)


@with_form
@showing_refusals
@account_page
def change(request: HttpRequest, account: User, circle_id: UUID) -> HttpResponse:
    """A GET asks whether the player is sure, and a POST does it."""
    form = ChangeForm(request.POST if request.method == "POST" else request.GET)
    found = membership.circles_of(account).filter(pk=circle_id).first()
    if found is None:
        # As after the first half of a double click on Leave or Delete.
        return redirect("circles")
    if not form.is_valid():
        return redirect("circle", circle_id)
    action, member_id = form.cleaned_data["action"], form.cleaned_data["member"] or 0
    if request.method != "POST":
        member = membership.members_of(found).filter(pk=member_id).first()
        if action in ("remove", "hand_over") and member is None:
            return redirect("circle", circle_id)
        context = {"circle": found, "action": action, "member": member}
        return render(request, "games/circles/confirm.html", context)
    try:
        _apply(action, account, circle_id, member_id)
    except (Forbidden, NotNow) as refusal:
        messages.error(request, refusal.detail)
    else:
        messages.success(request, DONE[action])
    return redirect("circles") if action in ("leave", "delete") else redirect("circle", circle_id)


@with_form
@never_cache
@showing_refusals
def invitation(request: HttpRequest, key: UUID) -> HttpResponse:
    found, account = membership.invited_circle(key), signed_in(request)
    if account and request.method == "POST":
        try:
            membership.join(player=account, invitation=key)
        except NotNow as refusal:
            messages.error(request, refusal.detail)
    if account and found.memberships.filter(player=account).exists():
        return redirect("circle", found.pk)
    return render(request, "games/circles/invitation.html", {"circle": found})


def _apply(action: str, account: User, circle_id: UUID, member_id: int) -> None:
    match action:
        case "leave":
            membership.leave(player=account, circle_id=circle_id)
        case "renew":
            membership.renew_invitation(owner=account, circle_id=circle_id)
        case "remove":
            membership.remove(owner=account, circle_id=circle_id, member_id=member_id)
        case "hand_over":
            membership.hand_over(owner=account, circle_id=circle_id, member_id=member_id)
        case "delete":
            membership.delete_circle(owner=account, circle_id=circle_id)

from uuid import UUID

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from accounts.decorators import account_page
from accounts.forms import SiteForm
from accounts.models import User
from games import contests
from games.moderation.reports import public_result, report, report_state
from games.pages.decorators import showing_refusals
from games.pages.previews import player_label


class ReportForm(SiteForm):
    detail = forms.CharField(
        label=_("What looks wrong?"),
        max_length=1000,
        widget=forms.Textarea(attrs={"rows": 5}),
        help_text=_("Moderators see this and your name. The player sees neither."),
    )


@showing_refusals
@account_page
def report_result(request: HttpRequest, account: User, game_id: UUID) -> HttpResponse:
    sent = account.reports.select_related("game__player").filter(game=game_id).first()
    context: dict[str, object] = {"sent": sent, "state": sent and report_state(sent)}
    if sent and not contests.is_public(sent.game):
        return render(request, "games/report.html", context)
    result = public_result(game_id)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        report(reporter=account, result=result, detail=form.cleaned_data["detail"])
        return redirect(request.path)
    context |= {"form": form, "result": result, "player_label": player_label(result)}
    return render(request, "games/report.html", context)

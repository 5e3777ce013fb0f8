from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.access import account_page
from accounts.models import User
from games.pages.base import showing_refusals
from games.pages.previews import credit, feat
from games.players.reports import public_result, report


class ReportForm(forms.Form):
    detail = forms.CharField(
        label="What looks wrong?",
        max_length=1000,
        widget=forms.Textarea(attrs={"rows": 5}),
        help_text="Moderators see this and your name. The player sees neither.",
    )


@showing_refusals
@account_page
def report_result(request: HttpRequest, account: User, game_id: UUID) -> HttpResponse:
    result = public_result(game_id)
    form = ReportForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        report(reporter=account, result=result, detail=form.cleaned_data["detail"])
        messages.success(request, "Thank you. A moderator will look at it.")
        return redirect(request.path)
    context = {
        "form": form,
        "result": result,
        "claim": f"{credit(result)} {feat(result)}",
        "sent": account.reports.filter(game=game_id).first(),
    }
    return render(request, "games/report.html", context)

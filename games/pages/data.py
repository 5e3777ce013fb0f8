"""What is stored, and how to have it or be rid of it. Guests may, as well as accounts."""

from collections.abc import AsyncIterator, Iterator
from typing import Any

from asgiref.sync import sync_to_async
from django import forms
from django.contrib import auth, messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache

from accounts.guests import VISITOR_COOKIE
from accounts.models import User
from accounts.sessions import find_player
from games.pages.base import page, showing_refusals
from games.play import rates
from games.players import export
from games.players.deletion import delete_player

EXPORTS = {
    "json": (export.as_json, "application/json"),
    "csv": (export.as_csv, "text/csv; charset=utf-8"),
}


class DeletionForm(forms.Form):
    password = forms.CharField(
        label="Your password",
        strip=False,
        widget=forms.PasswordInput(attrs={"autocomplete": "current-password"}),
    )

    def __init__(self, *args: Any, player: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        if player.is_guest:
            del self.fields["password"]

    def clean_password(self) -> None:
        # Without a limit, a borrowed session could guess at the password here.
        rates.spend(rates.ADMIN_SIGN_INS, self.player.pk)
        if not self.player.check_password(self.cleaned_data["password"]):
            raise forms.ValidationError("That is not your password.")


@never_cache
@page
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "games/privacy.html", {"player": find_player(request.session)})


@never_cache
@page
def download(request: HttpRequest, kind: str) -> HttpResponseBase:
    player = find_player(request.session)
    if player is None:
        return redirect_to_login("/privacy")
    rates.spend(rates.EXPORTS, player.pk)
    write, content_type = EXPORTS[kind]
    disposition = content_disposition_header(True, f"irmgard-{player.name or 'guest'}.{kind}")
    headers = {"Content-Type": content_type, "Content-Disposition": disposition}
    return StreamingHttpResponse(_as_needed(write(player)), headers=headers)


@never_cache
@showing_refusals
def delete_account(request: HttpRequest) -> HttpResponse:
    player = find_player(request.session)
    if player is None:
        return redirect_to_login(request.path)
    form = DeletionForm(request.POST if request.method == "POST" else None, player=player)
    if not form.is_valid():
        return render(request, "games/account/delete.html", {"form": form, "player": player})
    delete_player(player)
    auth.logout(request)
    messages.success(request, "Everything that the server stored about you has been deleted.")
    response = redirect("privacy")
    response.delete_cookie(VISITOR_COOKIE)
    return response


async def _as_needed(pieces: Iterator[str]) -> AsyncIterator[str]:
    # Under ASGI, Django would gather a plain iterator whole before sending any of it.
    next_piece = sync_to_async(lambda: next(pieces, None))
    while (piece := await next_piece()) is not None:
        yield piece

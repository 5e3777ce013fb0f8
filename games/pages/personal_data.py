"""The privacy page, data export and deletion, for guests as well as accounts."""

from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from typing import Any

from asgiref.sync import sync_to_async
from django import forms
from django.contrib import auth, messages
from django.contrib.auth.views import redirect_to_login
from django.core.cache import cache
from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts.double_submit import REMEMBERED_SECONDS, submission_key
from accounts.forms import OwnPasswordForm
from accounts.guests import VISITOR_COOKIE
from accounts.models import User
from accounts.sessions import GUEST_KEY, find_banned, find_player
from games import legal
from games.addresses import local_address
from games.pages import previews
from games.pages.decorators import page, showing_refusals
from games.pages.metadata import render_public
from games.play import rates
from games.players import export
from games.players.deletion import delete_player

EXPORTS = {
    "json": (export.as_json, "application/json"),
    "csv": (export.as_csv, "text/csv; charset=utf-8"),
}


class DeletionForm(OwnPasswordForm):
    player = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, *args: Any, player: User, **kwargs: Any) -> None:
        super().__init__(*args, user=player, initial={"player": player.pk}, **kwargs)
        if player.is_guest:
            del self.fields["password"]

    def is_for_somebody_else(self) -> bool:
        """The page may have been opened before a sign-out, and a guest needs no password."""
        return str(self.data.get("player", self.user.pk)) != str(self.user.pk)


@never_cache
@page
def privacy(request: HttpRequest) -> HttpResponse:
    context = {"player": _data_owner(request), "notice": legal.published()}
    return render_public(request, "games/privacy.html", previews.of_privacy(), "/privacy", context)


@never_cache
@page
def download(request: HttpRequest, kind: str) -> HttpResponseBase:
    player = _data_owner(request)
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
    player = _data_owner(request)
    # The second request of a double click finds nobody, or the guest who had been set aside.
    if player is None or (player.is_guest and "password" in request.POST):
        if request.method == "POST" and (ids := cache.get(submission_key(request, "deletion"))):
            return _deleted(request, ids)
        if player is None:
            return redirect_to_login(request.path)
    form = DeletionForm(request.POST if request.method == "POST" else None, player=player)
    if form.is_for_somebody_else():
        notice = _("Nothing was deleted, because that page was another player's.")
        messages.warning(request, notice)
        return redirect(request.path)
    ids = [str(pk) for pk in (player.pk, *player.merged_guests.values_list("pk", flat=True))]
    if not form.is_valid():
        return render(request, "games/account/delete.html", {"form": form, "player": player})
    with suppress(User.DoesNotExist), transaction.atomic():
        delete_player(player)
        cache.set(submission_key(request, "deletion"), ids, REMEMBERED_SECONDS)
    if player.is_guest:
        del request.session[GUEST_KEY]
    auth.logout(request)
    return _deleted(request, ids)


def _data_owner(request: HttpRequest) -> User | None:
    return find_banned(request.session) or find_player(request.session)


def _deleted(request: HttpRequest, player_ids: list[str]) -> HttpResponse:
    # The page passes the ids to its script, which erases those players' games from the device.
    notice = _("Everything that the server stored about you has been deleted.")
    messages.success(request, notice, extra_tags=" ".join(player_ids))
    response = redirect(local_address("/privacy"))
    response.delete_cookie(VISITOR_COOKIE)
    return response


async def _as_needed(pieces: Iterator[str]) -> AsyncIterator[str]:
    # Under ASGI, Django would gather a plain iterator whole before sending any of it.
    next_piece = sync_to_async(lambda: next(pieces, None))
    while (piece := await next_piece()) is not None:
        yield piece

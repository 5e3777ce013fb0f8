from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.access import account_page
from accounts.models import User
from games.pages.base import showing_refusals
from games.players.bots import set_bot


@require_POST
@showing_refusals
@account_page
def mark_bot(request: HttpRequest, account: User) -> HttpResponse:
    is_bot = request.POST.get("bot") == "on"
    set_bot(account, is_bot=is_bot)
    messages.success(request, f"This account is {'marked' if is_bot else 'not marked'} as a bot.")
    return redirect("account_home")

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.decorators import account_page
from accounts.models import User
from games.moderation.bots import set_bot
from games.pages.decorators import showing_refusals


@require_POST
@showing_refusals
@account_page
def mark_bot(request: HttpRequest, account: User) -> HttpResponse:
    is_bot = request.POST.get("bot") == "on"
    set_bot(account, is_bot=is_bot)
    if is_bot:
        messages.success(request, _("This account is marked as a bot."))
    else:
        messages.success(request, _("This account is not marked as a bot."))
    return redirect("account_home")

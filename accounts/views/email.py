from collections.abc import Callable

from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from accounts import email_addresses, rate_limits
from accounts.decorators import account_page, signed_in
from accounts.forms import NewAddressForm, OwnPasswordForm
from accounts.mail import MailNotSent, send_once
from accounts.models import User


@account_page
def change_address(request: HttpRequest, account: User) -> HttpResponse:
    """Keeps allauth's button names: `action_add`, `action_send` and `action_remove`."""
    sent, waiting = request.POST, email_addresses.new_address(account)
    is_removal = "action_remove" in sent and sent.get("email", account.email) == account.email
    form = NewAddressForm(sent if "action_add" in sent else None, user=account)
    removal = OwnPasswordForm(sent if is_removal else None, user=account, auto_id="remove_%s")
    if form.is_valid():
        _send_link(request, account, form.cleaned_data["email"], lambda: form.save(request))
    elif removal.is_valid():
        email_addresses.set_address(account, "")
        messages.success(request, _("Your e-mail address has been removed."))
    elif form.is_bound or removal.is_bound or request.method != "POST":
        context = {
            "form": form,
            "removal": removal,
            "new_address": waiting,
            "mail_is_set_up": settings.MAIL_IS_SET_UP,
        }
        return render(request, "account/email_change.html", context)
    elif "action_send" in sent and waiting:
        _send_link(request, account, waiting.email, lambda: waiting)
    elif "action_remove" in sent and waiting and sent["email"] == waiting.email:
        email_addresses.cancel_new_address(account)
    return redirect("account_email")


def _send_link(
    request: HttpRequest, account: User, email: str, stored_address: Callable[[], EmailAddress]
) -> None:
    """Calls `stored_address` only once the limits have passed, so a refusal changes nothing."""
    rate_limits.spend(rate_limits.MAIL_FROM_ACCOUNT, account.pk)
    try:
        send_once(request, email, lambda: stored_address().send_confirmation(request))
    except MailNotSent:
        problem = _(
            "The link could not be sent to %(email)s. Check the address, or try again in a while."
        )
        messages.error(request, problem % {"email": email})
        return
    if settings.MAIL_IS_SET_UP:
        messages.success(request, _("A link has been sent to %(email)s.") % {"email": email})
    else:
        messages.success(request, _("A link has been sent to the server’s log."))  # noqa: RUF001


@never_cache
def confirm_address(request: HttpRequest, key: str) -> HttpResponse:
    """Opening the link changes nothing, because mail filters open links too."""
    address = email_addresses.address_for_link(key)
    if request.method == "POST" and address and email_addresses.confirm_address(address):
        return redirect(request.path)
    context = {"address": address, "is_own": address and address.user == signed_in(request)}
    return render(request, "account/email_confirm.html", context)

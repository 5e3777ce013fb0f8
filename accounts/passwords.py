"""Checking and replacing passwords. No lock or transaction is held while one is hashed."""

from collections.abc import Callable
from typing import TypeVar

from django.db import transaction
from django.http import HttpRequest

from accounts import rate_limits
from accounts.double_submit import remember_password_form
from accounts.email_addresses import cancel_new_address
from accounts.models import User
from accounts.names import fold
from accounts.tokens import revoke_tokens

T = TypeVar("T")
Counts = dict[rate_limits.Limit, tuple[object, ...]]
"""Each limit that a wrong guess counts against, and whose count it is."""


class PasswordChangedMeanwhile(Exception):
    pass


def limit_guesses(request: HttpRequest, name: str, try_password: Callable[[], T]) -> T:
    """For signing in. Calls `try_password`, and counts a false result as a wrong guess."""
    name, address = fold(name), rate_limits.address_of(request)
    counts: Counts = {
        rate_limits.WRONG_FOR_NAME_HERE: (name, address),
        rate_limits.WRONG_FOR_NAME: (name,),
        rate_limits.WRONG_FROM_ADDRESS: (address,),
    }
    if outcome := _count_if_wrong(counts, try_password):
        rate_limits.forget(rate_limits.WRONG_FOR_NAME_HERE, name, address)
    return outcome


def is_own_password(account: User, password: str) -> bool:
    """For a signed-in account. It has its own limit, which no stranger can use up."""
    rate_limits.spend(rate_limits.PASSWORD_FORMS, account.pk)
    counts: Counts = {rate_limits.WRONG_OWN_PASSWORD: (account.pk,)}
    if is_right := _count_if_wrong(counts, lambda: account.check_password(password)):
        rate_limits.forget(rate_limits.WRONG_OWN_PASSWORD, account.pk)
    return is_right


def _count_if_wrong(counts: Counts, try_password: Callable[[], T]) -> T:
    for limit, who in counts.items():
        rate_limits.check(limit, *who)
    outcome = try_password()
    # Check again: simultaneous guesses all pass the first check before any is counted.
    for limit, who in counts.items():
        rate_limits.check(limit, *who)
    if not outcome:
        for limit, who in counts.items():
            rate_limits.count(limit, *who)
    return outcome


def replace_password(request: HttpRequest, account: User, password: str) -> None:
    unchanged = User.objects.filter(pk=account.pk, password=account.password)
    account.set_password(password)
    with transaction.atomic():
        # Saving the whole row would undo a ban or a rename made while the password was hashed.
        if not unchanged.update(password=account.password):
            raise PasswordChangedMeanwhile
        remember_password_form(request, account)
        after_new_password(account)
    account.password_was_replaced = True


def after_new_password(account: User) -> None:
    # Whoever knew the old password may have made a token with it, or given their own address.
    revoke_tokens(account=account, tokens=account.tokens.all())
    cancel_new_address(account)
    rate_limits.forget(rate_limits.WRONG_FOR_NAME_HERE, fold(account.username))
    rate_limits.forget(rate_limits.WRONG_FOR_NAME, fold(account.username))
    rate_limits.forget(rate_limits.WRONG_OWN_PASSWORD, account.pk)

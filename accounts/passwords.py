"""Checking and replacing passwords. No lock or transaction is held while one is hashed."""

from collections.abc import Callable
from typing import TypeVar

from django.db import transaction
from django.http import HttpRequest

from accounts import limits
from accounts.addresses import cancel_new_address
from accounts.models import User
from accounts.submissions import remember_password_form
from accounts.tokens import revoke_tokens

T = TypeVar("T")


class PasswordChangedMeanwhile(Exception):
    pass


def limit_guesses(request: HttpRequest, name: str, try_password: Callable[[], T]) -> T:
    """Runs a check of a password, and counts it as a wrong guess if it gives nothing."""
    name, address = name.lower(), limits.address_of(request)
    counts = [
        (limits.WRONG_FOR_NAME_HERE, (name, address)),
        (limits.WRONG_FOR_NAME, (name,)),
        (limits.WRONG_FROM_ADDRESS, (address,)),
    ]
    for limit, who in counts:
        limits.check(limit, *who)
    outcome = try_password()
    # Guesses sent together all pass the first check, and then take turns to be hashed.
    for limit, who in counts:
        limits.check(limit, *who)
    if outcome:
        limits.forget(limits.WRONG_FOR_NAME_HERE, name, address)
    else:
        for limit, who in counts:
            limits.count(limit, *who)
    return outcome


def is_own_password(request: HttpRequest, account: User, password: str) -> bool:
    """For somebody signed in. It is counted by id, so a stranger's guesses do not block it."""
    limits.spend(limits.PASSWORD_FORMS, account.pk)
    return limit_guesses(request, f"id:{account.pk}", lambda: account.check_password(password))


def replace_password(request: HttpRequest, account: User, password: str) -> None:
    unchanged = User.objects.filter(pk=account.pk, password=account.password)
    account.set_password(password)
    with transaction.atomic():
        # Saving the whole row would undo a ban or a rename made while the password was hashed.
        if not unchanged.update(password=account.password):
            raise PasswordChangedMeanwhile
        remember_password_form(request, account)
        after_new_password(account)


def after_new_password(account: User) -> None:
    # Whoever knew the old password may have made a token with it, or given their own address.
    revoke_tokens(account=account, tokens=account.tokens.all())
    cancel_new_address(account)
    for name in (account.username.lower(), f"id:{account.pk}"):
        limits.forget(limits.WRONG_FOR_NAME_HERE, name)
        limits.forget(limits.WRONG_FOR_NAME, name)

"""An account's e-mail address, and the new one that replaces it once its link is followed."""

from allauth.account import app_settings
from allauth.account.models import EmailAddress
from django.core import signing
from django.db import transaction
from django.db.models import QuerySet

from accounts.models import User


def new_address(account: User) -> EmailAddress | None:
    address: EmailAddress | None = _unconfirmed(account).order_by("pk").last()
    return address


@transaction.atomic
def propose_address(account: User, email: str) -> EmailAddress:
    account = _locked(account.pk)
    _unconfirmed(account).exclude(email=email).delete()
    address: EmailAddress = EmailAddress.objects.get_or_create(user=account, email=email)[0]
    return address


def cancel_new_address(account: User) -> None:
    _unconfirmed(account).delete()


def address_for_link(key: str) -> EmailAddress | None:
    """Unlike allauth's look-up, this also finds an address that the link has already confirmed."""
    lifetime = app_settings.EMAIL_CONFIRMATION_EXPIRE_DAYS * 24 * 60 * 60
    try:
        address_id = signing.loads(key, max_age=lifetime, salt=app_settings.SALT)
    except signing.BadSignature:
        return None
    address: EmailAddress | None = EmailAddress.objects.filter(pk=address_id).first()
    return address


@transaction.atomic
def confirm_address(address: EmailAddress) -> bool:
    """Returns False if the address has just been cancelled or replaced."""
    _locked(address.user_id)
    if not EmailAddress.objects.filter(pk=address.pk).exists():
        return False
    address.verified = True
    use_address(address)
    return True


@transaction.atomic
def use_address(address: EmailAddress) -> None:
    """Saves it as its account's only address."""
    account = _locked(address.user_id)
    EmailAddress.objects.filter(user=account).exclude(pk=address.pk).delete()
    address.primary = True
    address.save()
    User.objects.filter(pk=account.pk).update(email=address.email)


@transaction.atomic
def delete_address(address: EmailAddress) -> None:
    User.objects.filter(pk=address.user_id, email__iexact=address.email).update(email="")
    address.delete()


@transaction.atomic
def set_address(account: User, email: str) -> None:
    """Sets the address without confirmation, or removes it if empty. Earlier links stop working."""
    User.objects.filter(pk=account.pk).update(email=email.lower())
    EmailAddress.objects.filter(user=account).delete()
    if email:
        EmailAddress.objects.create(user=account, email=email.lower(), primary=True)


def _unconfirmed(account: User) -> QuerySet[EmailAddress]:
    return EmailAddress.objects.filter(user=account).exclude(email__iexact=account.email)


def _locked(account_id: object) -> User:
    return User.objects.select_for_update(no_key=True).get(pk=str(account_id))

from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts.models import NAME_VALIDATORS, User
from games.play.refusals import NotFound


def find_account(typed: str) -> User:
    """By a name in any case, with or without an @, or by the address of a profile."""
    missing = NotFound(_("No player has that name."))
    try:
        name = urlsplit(User.normalize_username(typed).strip()).path.rstrip("/")
        name = name.rpartition("/")[2].removeprefix("@")
        for validate in NAME_VALIDATORS:
            validate(name)
    except (ValueError, ValidationError) as error:
        raise missing from error
    if account := User.objects.named(name).filter(is_active=True).first():
        return account
    raise missing

import re
from urllib.parse import unquote

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.names import tidy
from games.play.refusals import NotFound


def find_account(typed: str) -> User:
    """By a name however it is typed, with or without an @, or by the address of a profile."""
    # A name holds none of / ? # %, so a name and an address can be read alike.
    address = re.split(r"[?#]", tidy(typed))[0].rstrip("/")
    name = unquote(address.rpartition("/")[2]).removeprefix("@")
    if account := User.objects.named(name).filter(is_active=True, is_guest=False).first():
        return account
    raise NotFound(_("No player has that name."))

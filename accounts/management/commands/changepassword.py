import getpass
from typing import Any

from django.contrib.auth.management.commands import changepassword

from accounts.models import User
from accounts.passwords import after_new_password


class Command(changepassword.Command):
    help = "Set an account's password. This also revokes its tokens and lifts a lockout."

    def handle(self, *args: Any, **options: Any) -> str:
        name = options["username"] or getpass.getuser()
        # Django's command would look for the name exactly as it was typed.
        account = User.objects.named(name).first()
        report = super().handle(
            *args, **options | {"username": account.username if account else name}
        )
        if account:
            after_new_password(account)
        return str(report)

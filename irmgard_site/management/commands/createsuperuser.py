from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.exceptions import ValidationError
from django.core.management import call_command

from accounts.models import User


class Command(createsuperuser.Command):
    """Migrates first, as `serve` does, so that either can be the first command run."""

    requires_migrations_checks = False

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        super().handle(*args, **options)

    def _validate_username(self, username: str, field_name: str, database: str) -> str | None:
        if problem := super()._validate_username(username, field_name, database):  # type: ignore[misc]
            return str(problem)
        try:
            User.objects.db_manager(database).validate_free(username)
        except ValidationError as error:
            return error.messages[0]
        return None

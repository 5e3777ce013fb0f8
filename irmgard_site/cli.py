import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "irmgard_site.settings")
    try:
        execute_from_command_line()
    except (ImproperlyConfigured, DatabaseError) as error:
        if "--traceback" in sys.argv:
            raise
        if isinstance(error, ImproperlyConfigured):
            sys.exit(f"Irmgard cannot start: {error}")
        sys.exit(f"Cannot use the database (see DATABASE_URL): {error}")

from django.db import connection


def release_connection() -> None:
    """Call this before a slow step, so that moves do not queue for the pool behind it."""
    if not connection.in_atomic_block:
        connection.close()

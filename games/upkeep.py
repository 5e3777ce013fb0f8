from datetime import timedelta

from django.contrib.sessions.backends.db import SessionStore

from games.daily.schedule import ensure_daily, today


def run_upkeep() -> None:
    """The worker's routine. It is safe to run twice at once, and nothing waits for it."""
    for days_ahead in (0, 1):
        ensure_daily(today() + timedelta(days=days_ahead))
    SessionStore.clear_expired()

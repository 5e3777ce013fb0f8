"""Sessions that survive two requests at once, and that keep a guest through a sign-out."""

import re
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

GUEST_KEY = "guest"
"""Names the session's guest. While an account is signed in, that guest is set aside."""
OLD_KEY_LASTS = timedelta(minutes=1)
RENEWED_EVERY = timedelta(days=1)


class SessionStore(db.SessionStore):
    # Django signs stored sessions with the name of this class, so the name must not change.

    expires_at: datetime | None = None
    can_set_cookie = True
    _key_loaded_signed_in: str | None = None

    def _validate_session_key(self, key: str | None) -> bool:
        # Postgres refuses a query that holds a NUL.
        return bool(key and re.fullmatch(r"[a-z0-9]{8,40}", key))

    def load(self) -> dict[str, Any]:
        row = self._get_session_from_db()  # type: ignore[attr-defined]
        if row is None:
            return {}
        self.expires_at = row.expire_date
        contents = self.decode(row.session_data)
        self._key_loaded_signed_in = row.pk if SESSION_KEY in contents else None
        return contents

    def save(self, must_create: bool = False) -> None:
        """Refuses to undo a sign-out that another request made after this one loaded the session.

        Django relies on a sign-out deleting the row, but `flush` keeps a guest's row.
        """
        is_signed_in = not must_create and self.session_key and SESSION_KEY in self
        if not is_signed_in or self.session_key != self._key_loaded_signed_in:
            super().save(must_create)
            return
        with transaction.atomic():
            row = Session.objects.select_for_update().filter(pk=self.session_key).first()
            if row is None or SESSION_KEY not in self.decode(row.session_data):
                raise UpdateError
            super().save()

    @property
    def is_replaced(self) -> bool:
        """Whether the loaded key is in the minute that it lasts after `cycle_key`."""
        return self.expires_at is not None and self.expires_at <= timezone.now() + OLD_KEY_LASTS

    def cycle_key(self) -> None:
        """The old key keeps its old contents briefly, for the second request of a double click."""
        if not self.can_set_cookie:
            return
        contents, old_key = dict(self.items()), self.session_key
        self.create()
        self.update(contents)
        Session.objects.filter(pk=old_key).update(expire_date=timezone.now() + OLD_KEY_LASTS)

    def flush(self) -> None:
        """Clears everything but the guest's id, which is a guest's only way back to their games."""
        guest_id = self.get(GUEST_KEY)
        if guest_id is None or self.session_key is None:
            super().flush()
            return
        self.clear()
        self[GUEST_KEY] = guest_id
        with suppress(UpdateError):
            self.save()
        self.modified = False

    def renew(self) -> bool:
        """Extends the expiry once a day. It never writes the contents, which may be stale here."""
        if self.expires_at is None:
            return False
        now, lifetime = timezone.now(), timedelta(seconds=settings.SESSION_COOKIE_AGE)
        if self.expires_at > now + lifetime - RENEWED_EVERY:
            return False
        current = Session.objects.filter(pk=self.session_key, expire_date__gt=now + OLD_KEY_LASTS)
        return bool(current.update(expire_date=now + lifetime))

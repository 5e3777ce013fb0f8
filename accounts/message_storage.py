from django.contrib.messages.storage.fallback import FallbackStorage


class LatestNotices(FallbackStorage):
    """A request's notices replace any unread older ones, which could repeat or contradict them."""

    def add(self, level: int, message: str, extra_tags: str | None = "") -> None:
        self._loaded_messages.clear()  # type: ignore[attr-defined]
        super().add(level, message, extra_tags)

from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]


class CutLongBodies:
    """Ends a body once it is past the size limit, so that Django refuses it at once.

    Left alone, Django spools a whole body to disk before it looks at the size.
    """

    def __init__(self, app: Callable[..., Awaitable[None]]) -> None:
        self.app = app

    async def __call__(self, scope: Message, receive: Receive, send: Any) -> None:
        room: int = settings.DATA_UPLOAD_MAX_MEMORY_SIZE

        async def receive_within_limit() -> Message:
            nonlocal room
            message = await receive()
            while room < 0 and message["type"] == "http.request":
                message = await receive()
            room -= len(message.get("body", b""))
            return {**message, "more_body": False} if room < 0 else message

        await self.app(scope, receive_within_limit, send)

import time
from collections.abc import AsyncIterator
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler, ASGIRequest
from django.db import connections
from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse

from games.languages import bare_request
from irmgard_site.web import views
from irmgard_site.web.language import answer_in_language
from irmgard_site.web.request_queue import RequestQueue


class OneTripHandler(ASGIHandler):
    """Runs a request's middleware and view in a single switch to a thread.

    Django's handler switches for each middleware, in and out, which costs more than most of our
    views. It also holds the database connection until the client has read the response. This one
    releases the connection and the queue slot before it sends anything.
    """

    def __init__(self) -> None:
        super().__init__()
        self.queue = RequestQueue()

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        try:
            request = ASGIRequest(scope, body_file)
            # Django accepts any of Python's codecs as a charset, even one that is not for text.
            bytes(4).decode(request.encoding or "utf-8", "replace")
        except (LookupError, ValueError):
            refuse = answer_in_language(lambda request: views.unreadable_request(request.path))
            return None, refuse(bare_request(scope))
        return request, None

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        if self.queue.is_full(request):
            return answer_in_language(views.too_many_at_once)(request)
        async with self.queue.take(request):
            try:
                response, cpu_seconds = await sync_to_async(self._respond)(request)
            except BaseException:
                # The client left, but the view is still running. Hold the slot until it ends.
                await sync_to_async(connections.close_all)()
                raise
        self.queue.charge(request, cpu_seconds)
        if isinstance(response, StreamingHttpResponse) and response.is_async:
            response.streaming_content = self._queued(request, aiter(response.streaming_content))  # type: ignore[arg-type]
        return response

    def _respond(self, request: HttpRequest) -> tuple[HttpResponseBase, float]:
        started = time.thread_time()
        try:
            return self.get_response(request), time.thread_time() - started
        finally:
            connections.close_all()

    async def _queued(
        self, request: HttpRequest, pieces: AsyncIterator[bytes]
    ) -> AsyncIterator[bytes]:
        while True:
            async with self.queue.take(request):
                try:
                    piece = await anext(pieces, None)
                finally:
                    await sync_to_async(connections.close_all)()
            if piece is None:
                return
            yield piece

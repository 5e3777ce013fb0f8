from asgiref.sync import sync_to_async
from django.core.handlers.asgi import ASGIHandler
from django.http import HttpRequest, HttpResponseBase


class OneTripHandler(ASGIHandler):
    """Takes a request through its middleware and view in one trip to a thread.

    Django's own makes a trip for each middleware, going in and coming out. Those cost more than
    most of our views.
    """

    def load_middleware(self, is_async: bool = False) -> None:
        super().load_middleware(is_async=False)

    async def get_response_async(self, request: HttpRequest) -> HttpResponseBase:
        return await sync_to_async(self.get_response)(request)

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import RequestDataTooBig
from django.http import RawPostDataException
from django.utils.translation import gettext_lazy as _
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.serializers import Serializer

from games.play.batches import decode_object, too_large
from games.play.refusals import Malformed

NOT_JSON = _("Send JSON, with Content-Type: application/json.")


class AlwaysJson(DefaultContentNegotiation):
    """Ignores the Accept header, so that a route can be opened in a browser tab."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: Any = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def json_body(request: Request) -> dict[str, Any]:
    try:
        raw = request.body
    except RequestDataTooBig as error:
        raise too_large() from error
    except RawPostDataException as error:
        raise Malformed(NOT_JSON) from error
    if raw and request._request.content_type != "application/json":
        raise Malformed(NOT_JSON)
    return decode_object(raw or b"{}")


def validated(shape: type[Serializer[Any]], data: Any) -> dict[str, Any]:
    serializer = shape(data=data)
    if not serializer.is_valid():
        field, problems = next(iter(serializer.errors.items()))
        # A list has its items' problems under their indexes.
        while isinstance(problems, dict):
            problems = next(iter(problems.values()))
        raise Malformed(_("%(field)s: %(problem)s"), field=field, problem=problems[0])
    return dict(serializer.validated_data)

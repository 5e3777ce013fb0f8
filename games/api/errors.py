from typing import Any

from rest_framework.exceptions import APIException
from rest_framework.response import Response

from games.play.refusals import RateLimited, Refusal


def answer_exception(exception: Exception, context: dict[str, Any]) -> Response | None:
    """Every error is {"code", "detail"}."""
    if isinstance(exception, Refusal):
        response = Response(exception.as_json(), status=exception.status)
        if isinstance(exception, RateLimited):
            response["Retry-After"] = exception.retry_after
        return response
    if isinstance(exception, APIException):
        error = {"code": exception.default_code, "detail": str(exception.detail)}
        return Response(error, status=exception.status_code)
    return None

import logging
from typing import Any

from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext_lazy as _
from rest_framework.exceptions import APIException
from rest_framework.response import Response

from accounts.models import User
from games.api.authentication import BadToken
from games.play.refusals import NotFound, RateLimited, Refusal, Unavailable

logger = logging.getLogger(__name__)


def answer_exception(exception: Exception, context: dict[str, Any]) -> Response | None:
    """DRF's exception handler. It gives every error the shape {"code", "detail"}."""
    if isinstance(exception, User.DoesNotExist):
        # The request was waiting for the player's lock while they were being deleted.
        exception = NotFound(_("That player has been deleted."))
    if isinstance(exception, InterfaceError | OperationalError):
        logger.warning("The database failed a request: %s", exception)
        exception = Unavailable()
    if isinstance(exception, Refusal):
        response = Response(exception.as_json(), status=exception.status)
        if isinstance(exception, RateLimited):
            response["Retry-After"] = exception.retry_after
        if isinstance(exception, BadToken):
            response["WWW-Authenticate"] = 'Bearer error="invalid_token"'
        return response
    if isinstance(exception, APIException):
        error = {"code": exception.default_code, "detail": str(exception.detail)}
        return Response(error, status=exception.status_code)
    return None

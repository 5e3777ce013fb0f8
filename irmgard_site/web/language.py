from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from django.utils.cache import patch_vary_headers

from games.languages import language_in_path, language_of_request

Respond = Callable[[HttpRequest], HttpResponseBase]

ADMIN_LANGUAGE = "en-gb"


def answer_in_language(get_response: Respond) -> Respond:
    """Django's LocaleMiddleware would translate the admin, and leave Cookie out of Vary."""

    def respond(request: HttpRequest) -> HttpResponseBase:
        is_admin = request.path.startswith("/admin/")
        request.LANGUAGE_CODE = ADMIN_LANGUAGE if is_admin else language_of_request(request)
        with translation.override(request.LANGUAGE_CODE):
            response = get_response(request)
        # A view that names its language has only that one.
        if "Content-Language" not in response:
            response["Content-Language"] = request.LANGUAGE_CODE
            if not (is_admin or language_in_path(request.path)):
                patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return respond

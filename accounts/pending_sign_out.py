"""Finishes a sign-out that a device made by itself, perhaps while the server was out of reach."""

from django.contrib import auth
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

COOKIE = "signed_out"
"""Set by the page's script, to the id of the account that has signed out."""


class PendingSignOut(MiddlewareMixin):
    """Runs before the view, so that no response is made for the account that signed out."""

    def process_request(self, request: HttpRequest) -> None:
        account_id = request.COOKIES.get(COOKIE)
        # If a different account has signed in since, leave it signed in.
        if account_id and request.session.get(auth.SESSION_KEY) == account_id:
            auth.logout(request)

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        # It stays until the next sign-in, since restoring a backup brings the old session back.
        if COOKIE in request.COOKIES and auth.SESSION_KEY in request.session:
            response.delete_cookie(COOKIE, samesite="Lax")
        return response

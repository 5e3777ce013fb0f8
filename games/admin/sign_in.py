from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from games.play import rates
from games.play.refusals import RateLimited


def limited_sign_in(request: HttpRequest) -> HttpResponse:
    """The admin's form takes any account's password, and allauth's limits do not cover it."""
    if request.method == "POST":
        try:
            rates.spend(rates.ADMIN_SIGN_INS, request.META.get("REMOTE_ADDR"))
        except RateLimited as refusal:
            response = render(request, "error.html", {"detail": refusal}, status=refusal.status)
            response["Retry-After"] = refusal.retry_after
            return response
    return admin.site.login(request)

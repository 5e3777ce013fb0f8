import math

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.deprecation import MiddlewareMixin

from accounts.models import User
from accounts.rate_limits import TooManyTries


class ShowRefusals(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, TooManyTries):
            context = {"refusal": exception, "minutes": math.ceil(exception.retry_after / 60)}
            response = render(request, "429.html", context, status=429)
            response["Retry-After"] = exception.retry_after
            return response
        if isinstance(exception, User.DoesNotExist):
            # The request was waiting for the player's lock while they were being deleted.
            return redirect_to_login(reverse("account_home"))
        return None

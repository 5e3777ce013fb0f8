from django.middleware.csrf import get_token
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.guests import mark_visitor, set_aside_guest_id
from accounts.models import User
from games.api import inputs, shapes
from games.api.authentication import caller, caller_or_new_guest
from games.api.json_bodies import validated
from games.api.shapes import answers
from games.daily.attendance import attendance
from games.play.deal_input import read_deal
from games.stats.history import history
from games.stats.summary import summary


class Me(APIView):
    @extend_schema(responses=answers(shapes.Me))
    def get(self, request: Request) -> Response:
        """Who the caller is. This sets the `csrftoken` cookie, and makes no guest."""
        get_token(request._request)
        player = caller(request)
        response = _describe(request, player)
        if player is None:
            mark_visitor(request._request, response)
        return response

    @extend_schema(request=None, responses=answers(shapes.Me))
    def post(self, request: Request) -> Response:
        """Who the caller is, after making a guest if they are a stranger."""
        return _describe(request, caller_or_new_guest(request))


def _describe(request: Request, player: User | None) -> Response:
    if player is None:
        return Response({"id": None, "name": None, "guest": True, "merged": []})
    return Response(
        {
            "id": player.pk,
            "name": player.name,
            "guest": player.is_guest,
            "merged": list(player.merged_guests.values_list("pk", flat=True)),
            "set_aside": set_aside_guest_id(request.session),
        }
    )


class Statistics(APIView):
    @extend_schema(parameters=[inputs.VariantQuery], responses=answers(shapes.Statistics))
    def get(self, request: Request) -> Response:
        """The caller's statistics for one variant."""
        query = validated(inputs.VariantQuery, request.query_params)
        return Response(summary(caller(request), query["variant"]))


class History(APIView):
    @extend_schema(parameters=[inputs.HistoryQuery], responses=answers(shapes.History))
    def get(self, request: Request) -> Response:
        """The caller's played games of one variant, the latest first, 50 a page."""
        query = validated(inputs.HistoryQuery, request.query_params)
        variant, seed = query["variant"], None
        if "seed" in query:
            variant, seed = read_deal(query["seed"], variant)
        return Response(history(caller(request), variant, seed=seed, page=query["page"]))


class Attendance(APIView):
    @extend_schema(responses=answers(shapes.Attendance))
    def get(self, request: Request) -> Response:
        """The days on which the caller played the daily."""
        return Response(attendance(caller(request)))

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import inputs, shapes
from games.api.authentication import caller, caller_or_new_guest
from games.api.json_bodies import validated
from games.api.shapes import answers
from games.daily.days import archive, describe_day, find_day
from games.daily.schedule import play_today
from games.daily.summary import compare_with_winner, daily_summary
from games.play import rates
from games.play.visible import visible_game


class Play(APIView):
    @extend_schema(request=None, responses=answers(shapes.Game, 200, 201))
    def post(self, request: Request) -> Response:
        """The caller's attempt at today's daily. The first call starts its clock."""
        player = caller_or_new_guest(request)
        rates.spend(rates.NEW_GAMES, player.pk)
        game, is_new = play_today(player)
        return Response(visible_game(game), status=201 if is_new else 200)


class Day(APIView):
    @extend_schema(parameters=inputs.DAY_PATH, responses=answers(shapes.Day))
    def get(self, request: Request, day: str) -> Response:
        """A day's daily, with the caller's attempt."""
        return Response(describe_day(find_day(day), caller(request)))


class Archive(APIView):
    @extend_schema(
        operation_id="daily_archive",
        parameters=[inputs.PageQuery],
        responses=answers(shapes.Archive),
    )
    def get(self, request: Request) -> Response:
        """Past dailies, the latest first, 50 a page."""
        return Response(archive(validated(inputs.PageQuery, request.query_params)["page"]))


class Summary(APIView):
    @extend_schema(parameters=inputs.DAY_PATH, responses=answers(shapes.DailySummary))
    def get(self, request: Request, day: str) -> Response:
        """How the caller did in a daily that they have begun."""
        return Response(daily_summary(find_day(day), caller(request)))


class Comparison(APIView):
    @extend_schema(parameters=inputs.DAY_PATH, responses=answers(shapes.Comparison))
    def get(self, request: Request, day: str) -> Response:
        """The caller's attempt beside the winner's, once the daily has closed."""
        return Response(compare_with_winner(find_day(day), caller(request)))

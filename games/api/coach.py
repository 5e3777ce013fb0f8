from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import inputs, shapes
from games.api.authentication import caller, known_caller
from games.api.json_bodies import validated
from games.api.shapes import answers
from games.play.access import own_game
from games.review.reports.asking import ask_coach, describe_report, stored_report
from games.review.reports.trend import accuracy_trend


class GameReport(APIView):
    @extend_schema(responses=answers(shapes.Report))
    def get(self, request: Request, game_id: UUID) -> Response:
        """The coach's report on the game as it was when last asked about."""
        return Response(describe_report(stored_report(own_game(caller(request), game_id))))

    @extend_schema(request=None, responses=answers(shapes.Report))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Ask the coach what each move cost. This makes the game assisted, unless it is won."""
        return Response(describe_report(ask_coach(player=known_caller(request), game_id=game_id)))


class Accuracy(APIView):
    @extend_schema(parameters=[inputs.VariantQuery], responses=answers(shapes.AccuracyTrend))
    def get(self, request: Request) -> Response:
        """The caller's accuracy in their latest reports, and their commonest mistake."""
        variant = validated(inputs.VariantQuery, request.query_params)["variant"]
        return Response(accuracy_trend(caller(request), variant))

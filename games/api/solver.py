from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import inputs, shapes
from games.api.authentication import caller, known_caller
from games.api.json_bodies import validated
from games.api.shapes import Serializer, answers
from games.play.access import own_game
from games.pool.winnable import draw_winnable
from games.review.analyses import ask_solver, describe_analysis, stored_analysis
from games.review.par import ask_for_par_line


class WinnableDeals(Serializer):
    results = shapes.WinnableDeal(many=True)


class GameAnalysis(APIView):
    @extend_schema(responses=answers(shapes.Analysis))
    def get(self, request: Request, game_id: UUID) -> Response:
        """The solver's findings so far."""
        return Response(describe_analysis(stored_analysis(own_game(caller(request), game_id))))

    @extend_schema(request=None, responses=answers(shapes.Analysis))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Ask whether the game can still be won, and where it turned. This makes it assisted."""
        return Response(
            describe_analysis(ask_solver(player=known_caller(request), game_id=game_id))
        )


class GamePar(APIView):
    @extend_schema(request=None, responses=answers(shapes.ParLine))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Ask for the deal's shortest known win. This makes the game assisted, unless it is won."""
        return Response(ask_for_par_line(player=known_caller(request), game_id=game_id))


class Pool(APIView):
    @extend_schema(parameters=[inputs.VariantQuery], responses=answers(WinnableDeals))
    def get(self, request: Request) -> Response:
        """A few deals of each difficulty, proved winnable, that the caller has not played."""
        variant = validated(inputs.VariantQuery, request.query_params)["variant"]
        return Response({"results": draw_winnable(variant, caller(request))})

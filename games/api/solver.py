from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    FloatField,
    IntegerField,
)
from rest_framework.views import APIView

from games.api import inputs
from games.api.authentication import caller, known_caller
from games.api.json_bodies import validated
from games.api.shapes import Serializer, answers, strings
from games.models import Proof
from games.play.access import own_game
from games.pool.winnable import draw_winnable
from games.review.analyses import ask_solver, describe_analysis, stored_analysis
from games.solver.verdicts import Verdict


class Analysis(Serializer):
    """Position n is the one after the first n of `moves`."""

    seq = IntegerField(help_text="The game's, when the solver was asked.")
    moves = strings()
    verdict = ChoiceField(
        [verdict.value for verdict in Verdict],
        allow_null=True,
        help_text="On the last position; null until it has been searched.",
    )
    last_winnable = IntegerField(allow_null=True)
    first_lost = IntegerField(allow_null=True)
    win = strings()
    done = BooleanField()
    progress = FloatField()
    solver_is_running = BooleanField()


class WinnableDeal(Serializer):
    seed = CharField()
    difficulty = ChoiceField(Proof.DIFFICULTIES)
    par = IntegerField()


class WinnableDeals(Serializer):
    results = WinnableDeal(many=True)


class GameAnalysis(APIView):
    @extend_schema(responses=answers(Analysis))
    def get(self, request: Request, game_id: UUID) -> Response:
        """The solver's findings so far."""
        return Response(describe_analysis(stored_analysis(own_game(caller(request), game_id))))

    @extend_schema(request=None, responses=answers(Analysis))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Ask whether the game can still be won, and where it turned. This makes it assisted."""
        return Response(
            describe_analysis(ask_solver(player=known_caller(request), game_id=game_id))
        )


class Pool(APIView):
    @extend_schema(parameters=[inputs.VariantQuery], responses=answers(WinnableDeals))
    def get(self, request: Request) -> Response:
        """A few deals of each difficulty, proved winnable, that the caller has not played."""
        variant = validated(inputs.VariantQuery, request.query_params)["variant"]
        return Response({"results": draw_winnable(variant, caller(request))})

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import shapes
from games.api.authentication import caller, caller_or_new_guest, known_caller
from games.api.inputs import Owned
from games.api.json_bodies import json_body, validated
from games.api.shapes import answers
from games.journey.stars import journey
from games.play import rates
from games.review.reports.own_mistakes import note_correction, uncorrected_mistakes


class Journey(APIView):
    @extend_schema(responses=answers(shapes.Journey))
    def get(self, request: Request) -> Response:
        """The journey's hundred deals, with the caller's stars."""
        return Response(journey(caller(request)))


class Mistakes(APIView):
    @extend_schema(responses=answers(shapes.OwnMistakes))
    def get(self, request: Request) -> Response:
        """The costliest choices in the caller's reports that they have yet to correct."""
        return Response(uncorrected_mistakes(caller(request)))


class Correction(APIView):
    @extend_schema(request=Owned, responses=answers(shapes.OwnMistakes))
    def post(self, request: Request, mistake_id: str) -> Response:
        """Say that the caller has found a better move, which takes the mistake off their list."""
        owner = validated(Owned, json_body(request)).get("owner")
        player = caller_or_new_guest(request, expected=owner) if owner else known_caller(request)
        rates.spend(rates.PUZZLES, player.pk)
        note_correction(player=player, mistake_id=mistake_id)
        return Response(uncorrected_mistakes(player))

"""Routes with which a device compares its stored games with the server's."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ListField
from rest_framework.views import APIView

from games.api import inputs, shapes
from games.api.authentication import caller
from games.api.json_bodies import json_body, validated
from games.api.shapes import Serializer, answers
from games.stats.sync_state import game_states, unfinished_game

MAX_IDS = 500


class GameIds(Serializer):
    ids = ListField(child=inputs.IdField(), max_length=MAX_IDS)


class GameStates(Serializer):
    results = shapes.GameState(many=True)


class UnfinishedGame(Serializer):
    game = shapes.GameSummary(allow_null=True)


class Check(APIView):
    @extend_schema(request=GameIds, responses=answers(GameStates))
    def post(self, request: Request) -> Response:
        """How far each of these games has got. Any that the caller does not have is left out."""
        ids = validated(GameIds, json_body(request))["ids"]
        return Response({"results": game_states(caller(request), ids)})


class Unfinished(APIView):
    @extend_schema(responses=answers(UnfinishedGame))
    def get(self, request: Request) -> Response:
        """The game that the caller last moved in, outside contests, unless it is won."""
        return Response({"game": unfinished_game(caller(request))})

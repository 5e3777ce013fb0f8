from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, ChoiceField, UUIDField
from rest_framework.views import APIView

from games.api import shapes
from games.api.callers import caller, known_caller
from games.api.shapes import Serializer, answers, strings
from games.engine.variants import VARIANTS
from games.play import audience
from games.play.access import own_game
from games.players.bots import bots_among


class Replay(Serializer):
    id = UUIDField()
    variant = ChoiceField(list(VARIANTS))
    seed = CharField()
    player = CharField(allow_null=True)
    is_bot = BooleanField()
    topic = CharField(allow_null=True)
    moves = strings()


class WatchKey(Serializer):
    key = UUIDField(allow_null=True, help_text="For /watch/{key} and /ws/watch/{key}.")


class WatchedGame(shapes.Game):
    player = CharField(allow_null=True)
    is_bot = BooleanField()


class OneReplay(APIView):
    @extend_schema(responses=answers(Replay))
    def get(self, request: Request, game_id: UUID) -> Response:
        """A game's log, as far as its result. A contest's replays open when it closes."""
        replay = audience.replay(game_id, caller(request))
        return Response({**replay, "is_bot": bool(bots_among([replay["player"]]))})


class Sharing(APIView):
    @extend_schema(responses=answers(WatchKey))
    def get(self, request: Request, game_id: UUID) -> Response:
        """The key on which the game is shared, if it is."""
        return Response({"key": own_game(caller(request), game_id).watch_key})

    @extend_schema(request=None, responses=answers(WatchKey))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Let anybody who has the key watch an open game."""
        key = audience.invite_watchers(player=known_caller(request), game_id=game_id)
        return Response({"key": key})

    @extend_schema(responses=answers(WatchKey))
    def delete(self, request: Request, game_id: UUID) -> Response:
        """End the key, and the sockets of those who are watching."""
        audience.dismiss_watchers(player=known_caller(request), game_id=game_id)
        return Response({"key": None})


class Watched(APIView):
    @extend_schema(responses=answers(WatchedGame))
    def get(self, request: Request, key: UUID) -> Response:
        """A game that its player is sharing."""
        game = audience.find_watched(key)
        return Response({**audience.watched_game(game), "is_bot": game.player.is_bot})

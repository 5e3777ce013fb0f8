from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import UUIDField
from rest_framework.views import APIView

from games.api import shapes
from games.api.authentication import caller, known_caller
from games.api.json_bodies import json_body, validated
from games.api.shapes import Serializer, answers
from games.play import sharing
from games.play.access import own_game
from games.races.standings import seat_of


class WatchKey(Serializer):
    key = UUIDField(allow_null=True, help_text="For /watch/{key} and /ws/watch/{key}.")


class NextWatchedGame(Serializer):
    game = UUIDField()


class OneReplay(APIView):
    @extend_schema(responses=answers(shapes.Replay))
    def get(self, request: Request, game_id: UUID) -> Response:
        """A game's log, as far as its result. A contest's replays open when it closes."""
        game, replay = sharing.find_replay(game_id, caller(request))
        seat = seat_of(game)
        name = str(seat or replay["player"] or "A guest")
        number = seat.number_in_name if seat else None
        is_bot = game.player.is_bot or game.played_by_bot
        return Response(shapes.NamedReplay(**replay, name=name, guest_number=number, is_bot=is_bot))


class Sharing(APIView):
    @extend_schema(responses=answers(WatchKey))
    def get(self, request: Request, game_id: UUID) -> Response:
        """The key on which the game is shared, if it is."""
        return Response({"key": own_game(caller(request), game_id).watch_key})

    @extend_schema(request=None, responses=answers(WatchKey))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Let anybody who has the key watch an open game."""
        key = sharing.invite_watchers(player=known_caller(request), game_id=game_id)
        return Response({"key": key})

    @extend_schema(responses=answers(WatchKey))
    def delete(self, request: Request, game_id: UUID) -> Response:
        """End the key, and the sockets of those who are watching."""
        sharing.dismiss_watchers(player=known_caller(request), game_id=game_id)
        return Response({"key": None})


class OwnLink(APIView):
    @extend_schema(responses=answers(shapes.WatchLink))
    def get(self, request: Request) -> Response:
        """The key that the caller last made or moved, if they are sharing a game."""
        return Response(sharing.current_link(caller(request)))

    @extend_schema(request=NextWatchedGame, responses=answers(shapes.WatchLink))
    def put(self, request: Request) -> Response:
        """Move that key to another game. A sealed game ends it, as does 12 hours on one game."""
        player = known_caller(request)
        game_id = validated(NextWatchedGame, json_body(request))["game"]
        return Response(sharing.move_link(player=player, game_id=game_id))

    @extend_schema(responses=answers(shapes.WatchLink))
    def delete(self, request: Request) -> Response:
        """End all the caller's keys."""
        sharing.end_all_links(player=known_caller(request))
        return Response(sharing.current_link(None))


class Watched(APIView):
    @extend_schema(responses=answers(shapes.WatchedGame))
    def get(self, request: Request, key: UUID) -> Response:
        """A game that its player is sharing."""
        game = sharing.find_watched(key)
        watched = sharing.watched_game(game)
        return Response(shapes.LabelledWatchedGame(**watched, is_bot=game.player.is_bot))

from collections.abc import Callable
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    DateTimeField,
    FloatField,
    IntegerField,
    UUIDField,
)
from rest_framework.views import APIView

from accounts.models import User
from games.api import inputs, shapes
from games.api.bodies import json_body, validated
from games.api.callers import caller, caller_or_new_guest, known_caller
from games.api.shapes import Serializer, answers
from games.engine.variants import VARIANTS
from games.models import Race
from games.play import rates
from games.play.visible import visible_game
from games.players.bots import bots_among
from games.races import rooms
from games.races.standings import describe_race


class NewRace(inputs.VariantQuery):
    minutes = IntegerField(default=20, min_value=1, max_value=120, help_text="The time limit.")


class Racer(Serializer):
    seat = IntegerField()
    name = CharField()
    is_me = BooleanField()
    is_bot = BooleanField()
    is_host = BooleanField()
    gave_up = BooleanField()
    rank = IntegerField(allow_null=True)
    banked = IntegerField(help_text="The most cards banked while the race counted.")
    result_moves = IntegerField(allow_null=True, help_text="When they were first banked.")
    seconds = FloatField(allow_null=True, help_text="When they were first banked.")
    banked_now = IntegerField()
    moves = IntegerField()
    rows_left = IntegerField(allow_null=True)
    replay = UUIDField(allow_null=True)


class Room(Serializer):
    id = UUIDField()
    variant = ChoiceField(list(VARIANTS))
    minutes = IntegerField()
    status = ChoiceField(["waiting", "starting", "racing", "over"])
    now = DateTimeField()
    anyone_may_start_at = DateTimeField(allow_null=True)
    starts_at = DateTimeField(allow_null=True)
    ends_at = DateTimeField(allow_null=True)
    seed = CharField(allow_null=True)
    par = IntegerField(allow_null=True)
    winner = IntegerField(allow_null=True, help_text="A seat.")
    rematch = UUIDField(allow_null=True)
    racers = Racer(many=True)


changes_room = extend_schema(request=None, responses=answers(Room))


def _room(race: Race, viewer: User | None, status: int = 200) -> Response:
    room = describe_race(race, viewer)
    bots = bots_among(racer["name"] for racer in room["racers"])
    racers = [{**racer, "is_bot": racer["name"] in bots} for racer in room["racers"]]
    return Response({**room, "racers": racers}, status=status)


def _room_after(action: Callable[..., Race], player: User, race_id: UUID) -> Response:
    rates.spend(rates.NEW_GAMES, player.pk)
    return _room(action(player=player, race_id=race_id), player)


class Races(APIView):
    @extend_schema(request=NewRace, responses=answers(Room, 201))
    def post(self, request: Request) -> Response:
        """Open a room, with the caller as its host. This makes a guest if needed."""
        fields = validated(NewRace, json_body(request))
        player = caller_or_new_guest(request)
        return _room(rooms.open_room(player=player, **fields), player, status=201)


class OneRace(APIView):
    @extend_schema(responses=answers(Room))
    def get(self, request: Request, race_id: UUID) -> Response:
        """The room and everybody's progress, the leader first."""
        return _room(rooms.find_race(race_id), caller(request))


class Join(APIView):
    @changes_room
    def post(self, request: Request, race_id: UUID) -> Response:
        """Take a seat. This makes a guest if needed."""
        rooms.find_race(race_id)
        return _room_after(rooms.join, caller_or_new_guest(request), race_id)


class Leave(APIView):
    @changes_room
    def post(self, request: Request, race_id: UUID) -> Response:
        """Free the seat or, once the race has started, give up."""
        return _room_after(rooms.leave, known_caller(request), race_id)


class Start(APIView):
    @changes_room
    def post(self, request: Request, race_id: UUID) -> Response:
        """Begin the countdown."""
        return _room_after(rooms.start, known_caller(request), race_id)


class Rematch(APIView):
    @changes_room
    def post(self, request: Request, race_id: UUID) -> Response:
        """Take a seat in the next room, which is the answer."""
        return _room_after(rooms.rematch, known_caller(request), race_id)


class Play(APIView):
    @extend_schema(request=None, responses=answers(shapes.Game, 200, 201))
    def post(self, request: Request, race_id: UUID) -> Response:
        """The caller's sealed game, once the countdown has ended."""
        player = known_caller(request)
        rates.spend(rates.NEW_GAMES, player.pk)
        game, is_new = rooms.play(player=player, race_id=race_id)
        return Response(visible_game(game), status=201 if is_new else 200)

from collections.abc import Callable
from uuid import UUID, uuid4

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import (
    BooleanField,
    IntegerField,
    UUIDField,
)
from rest_framework.views import APIView

from accounts.models import User
from games.api import inputs, shapes
from games.api.authentication import caller, caller_or_new_guest, known_caller
from games.api.json_bodies import json_body, validated
from games.api.shapes import answers
from games.models import Race
from games.play import rates
from games.play.visible import visible_game
from games.races import challenges, now, rooms
from games.races.comparing import compare_with_rival
from games.races.standings import describe_race, own_races


class NewRace(inputs.VariantQuery):
    minutes = IntegerField(
        default=20, min_value=1, max_value=Race.MOST_MINUTES, help_text="The time limit."
    )
    id = UUIDField(required=False, help_text="Repeating one gets 200 and the same room.")


class NewChallenge(NewRace):
    days = IntegerField(default=challenges.MOST_DAYS, min_value=1, max_value=challenges.MOST_DAYS)


class NewRaceNow(inputs.VariantQuery):
    sprint = BooleanField(default=False, help_text="Five minutes instead of twenty.")


changes_room = extend_schema(request=None, responses=answers(shapes.Room))


def _room(race: Race, viewer: User | None, status: int = 200) -> Response:
    return Response(describe_race(race, viewer), status=status)


def _room_after(action: Callable[..., Race], player: User, race_id: UUID) -> Response:
    rates.spend(rates.NEW_GAMES, player.pk)
    return _room(action(player=player, race_id=race_id), player)


class Races(APIView):
    @extend_schema(request=NewRace, responses=answers(shapes.Room, 200, 201))
    def post(self, request: Request) -> Response:
        """Open a room, with the caller as its host. This makes a guest if needed."""
        fields = validated(NewRace, json_body(request))
        player = caller_or_new_guest(request)
        race_id = fields.pop("id", None) or uuid4()
        race, is_new = rooms.open_room_once(player=player, race_id=race_id, **fields)
        return _room(race, player, status=201 if is_new else 200)


class MyRaces(APIView):
    @extend_schema(responses=answers(shapes.OwnRaces))
    def get(self, request: Request) -> Response:
        """The rooms and running races in which the caller has neither won nor given up."""
        return Response(own_races(caller(request)))


class OneRace(APIView):
    @extend_schema(responses=answers(shapes.Room))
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
        """Take a seat in the next room that has not started, which is the answer."""
        return _room_after(rooms.rematch, known_caller(request), race_id)


class Play(APIView):
    @extend_schema(request=None, responses=answers(shapes.Game, 200, 201))
    def post(self, request: Request, race_id: UUID) -> Response:
        """The caller's sealed game, once the countdown has ended."""
        player = known_caller(request)
        rates.spend(rates.NEW_GAMES, player.pk)
        game, is_new = rooms.play(player=player, race_id=race_id)
        return Response(visible_game(game), status=201 if is_new else 200)


class RaceNow(APIView):
    @extend_schema(request=NewRaceNow, responses=answers(shapes.Room, 200, 201))
    def post(self, request: Request) -> Response:
        """Take a seat in a race that starts in a few seconds. This makes a guest if needed."""
        fields = validated(NewRaceNow, json_body(request))
        player = caller_or_new_guest(request)
        minutes = now.SPRINT_MINUTES if fields["sprint"] else now.FULL_MINUTES
        race, is_new = now.race_now(player=player, variant=fields["variant"], minutes=minutes)
        return _room(race, player, status=201 if is_new else 200)


class Challenges(APIView):
    @extend_schema(request=NewChallenge, responses=answers(shapes.Room, 200, 201))
    def post(self, request: Request) -> Response:
        """Open a challenge, which each player joins and plays when they like."""
        fields = validated(NewChallenge, json_body(request))
        player = caller_or_new_guest(request)
        race_id = fields.pop("id", None) or uuid4()
        race, is_new = challenges.open_challenge(player=player, race_id=race_id, **fields)
        return _room(race, player, status=201 if is_new else 200)


class End(APIView):
    @changes_room
    def post(self, request: Request, race_id: UUID) -> Response:
        """End the caller's challenge early."""
        return _room_after(challenges.end_challenge, known_caller(request), race_id)


class Comparison(APIView):
    @extend_schema(responses=answers(shapes.Comparison))
    def get(self, request: Request, race_id: UUID, seat: int) -> Response:
        """The caller's run beside a rival's, once both have ended."""
        return Response(compare_with_rival(rooms.find_race(race_id), known_caller(request), seat))

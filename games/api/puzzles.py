from typing import Any

from django.utils.translation import gettext_lazy as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from games.api import shapes
from games.api.authentication import caller, caller_or_new_guest
from games.api.inputs import Owned, Serializer
from games.api.json_bodies import json_body, validated
from games.api.shapes import answers
from games.daily.schedule import today
from games.engine.notation import UNDO, WELL_FORMED
from games.play import rates
from games.puzzles import library, rush
from games.puzzles.attempts import attempt_puzzle
from games.puzzles.progress import puzzle_progress
from games.puzzles.themes import Theme

MOST_MOVES = 50


class PuzzleQuery(Serializer):
    count = serializers.IntegerField(default=1, min_value=1, help_text="More than 50 gives 50.")
    theme = serializers.ChoiceField([theme.value for theme in Theme], default="", allow_blank=True)


def moves_field() -> serializers.ListField:
    move = serializers.RegexField(
        f"^(?!{UNDO})(?:{WELL_FORMED.pattern})$",
        error_messages={"invalid": _("A move is written like ae, ae3 or a*.")},
    )
    return serializers.ListField(child=move, max_length=MOST_MOVES, help_text="None gives up.")


class NewAttempt(Owned):
    moves = moves_field()


class RushAttempt(Serializer):
    puzzle = serializers.RegexField(r"^[0-9a-f]{10}$")
    moves = moves_field()


class NewRush(Owned):
    attempts = serializers.ListField(child=RushAttempt(), max_length=rush.MOST_PUZZLES)


class Puzzles(APIView):
    @extend_schema(
        operation_id="puzzles_list", parameters=[PuzzleQuery], responses=answers(shapes.Puzzles)
    )
    def get(self, request: Request) -> Response:
        """Puzzles near the caller's rating that they have not tried."""
        query = validated(PuzzleQuery, request.query_params)
        count = min(query["count"], library.MOST_AT_ONCE)
        return Response(library.suitable_puzzles(caller(request), count, query["theme"]))


class OnePuzzle(APIView):
    @extend_schema(responses=answers(shapes.Puzzle))
    def get(self, request: Request, puzzle_id: str) -> Response:
        """One puzzle."""
        return Response(library.shown_puzzle(library.find_puzzle(puzzle_id)))


class Attempts(APIView):
    @extend_schema(request=NewAttempt, responses=answers(shapes.AttemptResult))
    def post(self, request: Request, puzzle_id: str) -> Response:
        """Have a line replayed. Only a player's first try at a puzzle is rated."""
        puzzle, body = library.find_puzzle(puzzle_id), validated(NewAttempt, json_body(request))
        player = _solver(request, body)
        return Response(attempt_puzzle(player=player, puzzle=puzzle, moves=body["moves"]))


class Rush(APIView):
    @extend_schema(request=NewRush, responses=answers(shapes.RushResult))
    def post(self, request: Request) -> Response:
        """Have a rush replayed, and kept if it is the caller's best. It is not rated."""
        body = validated(NewRush, json_body(request))
        return Response(rush.record_rush(player=_solver(request, body), attempts=body["attempts"]))


class Progress(APIView):
    @extend_schema(responses=answers(shapes.PuzzleProgress))
    def get(self, request: Request) -> Response:
        """The caller's puzzle rating and best rush, and the puzzle of the day."""
        return Response(puzzle_progress(caller(request), today()))


def _solver(request: Request, body: dict[str, Any]) -> User:
    player = caller_or_new_guest(request, expected=body.get("owner"))
    rates.spend(rates.PUZZLES, player.pk)
    return player

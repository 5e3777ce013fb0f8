from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.api import inputs, shapes
from games.api.authentication import caller, caller_or_new_guest, known_caller
from games.api.json_bodies import json_body, validated
from games.api.shapes import answers
from games.coach.hint import hint
from games.engine.notation import format_move
from games.play import rates
from games.play.access import own_game
from games.play.append import append_moves
from games.play.batches import parse_batch
from games.play.deal_input import read_deal
from games.play.help import count_served_hint, report_hints
from games.play.start import start_open_game
from games.play.visible import game_record, logged_moves, visible_game


class Games(APIView):
    @extend_schema(request=inputs.NewGame, responses=answers(shapes.Game, 200, 201))
    def post(self, request: Request) -> Response:
        """Start an open game. This makes a guest if the caller is a stranger."""
        fields = validated(inputs.NewGame, json_body(request))
        variant, seed = fields.get("variant"), fields.get("seed")
        if seed is not None:
            variant, seed = read_deal(seed, variant)
        player = caller_or_new_guest(request, expected=fields.get("owner"))
        rates.spend(rates.NEW_GAMES, player.pk)
        game, is_new = start_open_game(
            player=player,
            variant=variant,
            seed=seed,
            game_id=fields.get("id"),
            fork_of=fields.get("fork_of"),
            assisted=fields.get("assisted", False),
            age=fields.get("age", 0),
        )
        return Response(visible_game(game), status=201 if is_new else 200)


class OneGame(APIView):
    @extend_schema(responses=answers(shapes.Game))
    def get(self, request: Request, game_id: UUID) -> Response:
        """One of the caller's games."""
        return Response(visible_game(own_game(caller(request), game_id)))


class Moves(APIView):
    @extend_schema(parameters=[inputs.LogQuery], responses=answers(shapes.Log))
    def get(self, request: Request, game_id: UUID) -> Response:
        """The log after its first `from` entries, undos included."""
        game = own_game(caller(request), game_id)
        after = validated(inputs.LogQuery, request.query_params)["from"]
        return Response({"seq": after, "moves": logged_moves(game, after)})

    @extend_schema(request=inputs.Moves, responses=answers(shapes.Game))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Append moves. Sending the same batch again is harmless."""
        game = own_game(caller(request), game_id)
        rates.spend(rates.APPENDS, game.player_id)
        batch = parse_batch(json_body(request))
        return Response(append_moves(player_id=game.player_id, game_id=game_id, batch=batch))


class Record(APIView):
    @extend_schema(responses=answers(shapes.Record))
    def get(self, request: Request, game_id: UUID) -> Response:
        """The game, its whole log and its first layout, all as of one moment."""
        return Response(game_record(own_game(caller(request), game_id)))


class Hint(APIView):
    @extend_schema(responses=answers(shapes.Hint))
    def get(self, request: Request, game_id: UUID) -> Response:
        """A move, chosen from the face-up cards alone. It adds to the game's count of hints."""
        game = own_game(caller(request), game_id)
        rates.spend(rates.HINTS, game.player_id)
        moves, dead_end, can_rearrange = hint(game.position)
        move = format_move(moves[0]) if moves else None
        if move:
            count_served_hint(game)
        return Response({"move": move, "dead_end": dead_end, "can_rearrange": can_rearrange})

    @extend_schema(request=inputs.HintCount, responses=answers(inputs.HintCount))
    def post(self, request: Request, game_id: UUID) -> Response:
        """Report how many hints the game has shown, without a move. The count never goes down."""
        game = own_game(caller(request), game_id)
        rates.spend(rates.APPENDS, game.player_id)
        shown = validated(inputs.HintCount, json_body(request))["hints"]
        hints = report_hints(player=known_caller(request), game_id=game_id, hints=shown)
        return Response({"hints": hints})

import json
import sys
from argparse import ArgumentTypeError
from collections.abc import Iterator
from functools import cache
from typing import Any

from django.core.management import CommandParser

from games.coach.boards import BadBoard, read_board
from games.coach.compiling import compile_kernel
from games.coach.planner import Plan, Planner
from games.engine.notation import format_move
from games.engine.position import Position
from games.engine.variants import IRMGARD
from games.management.offline import OfflineCommand, seconds_argument, variant_argument

LONGEST_LINE = 100_000


class Command(OfflineCommand):
    help = (
        'Read lines of JSON with a "variant" and a "board", as the API gives a game, and answer '
        "each with the coach's chance of winning and its plan."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--seconds",
            type=seconds_argument,
            metavar="S",
            help="the most time for one answer (default: the quick strength, which never varies)",
        )
        parser.add_argument("--json", action="store_true", help="answer in JSON")

    def handle(self, *, seconds: float | None, **options: Any) -> None:
        if sys.stdin.isatty():
            self.note("Paste a game as one line of JSON. The first start takes half a minute.")
        compile_kernel()
        planner_for = cache(Planner)
        for line in _lines():
            try:
                position = _position(line)
            except BadBoard as error:
                answer, words = {"code": error.code, "detail": str(error)}, str(error)
                self.stdout.write(json.dumps(answer) if options["json"] else words)
            else:
                plan = planner_for(position.variant).plan(position, seconds)
                self.stdout.write(_as_json(plan) if options["json"] else _in_words(plan))
            self.stdout.flush()


def _lines() -> Iterator[bytes]:
    """The rest of a line that is too long is read and dropped."""
    while line := (rest := sys.stdin.buffer.readline(LONGEST_LINE + 1)):
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = sys.stdin.buffer.readline(LONGEST_LINE + 1)
        yield line


def _position(line: bytes) -> Position:
    if len(line) > LONGEST_LINE:
        raise BadBoard("too_large", f"A line may have at most {LONGEST_LINE:,} bytes.")
    try:
        game = json.loads(line)
    except (ValueError, RecursionError):
        game = None
    if not isinstance(game, dict):
        raise BadBoard("malformed", 'A line must be a JSON object with a "variant" and a "board".')
    try:
        variant = variant_argument(str(game.get("variant", IRMGARD.id)))
    except ArgumentTypeError as error:
        raise BadBoard("unknown_variant", f"The variant {error}.") from None
    return read_board(variant, game.get("board"))


def _as_json(plan: Plan) -> str:
    return json.dumps({"chance": round(plan.chance, 4), "moves": [*map(format_move, plan.moves)]})


def _in_words(plan: Plan) -> str:
    if not plan.moves:
        return "This game is won." if plan.chance else "The coach sees no way on."
    moves = " ".join(map(format_move, plan.moves))
    return f"The coach wins {plan.chance:.0%} of games from here. It would play: {moves}"

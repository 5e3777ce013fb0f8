"""Two runs of one deal, to be shown side by side. The caller decides who may see them."""

from collections.abc import Sequence
from functools import reduce
from typing import Annotated, TypedDict

from games.engine.moves import play
from games.engine.notation import UNDO, parse_move
from games.engine.position import opening
from games.json_types import VariantId
from games.models import Deal, Game
from games.play.visible import Opening, opening_as_turned


class ComparedRun(TypedDict):
    moves: Annotated[list[str], "Those that counted, without any that were undone."]
    opening: Opening


class Comparison(TypedDict):
    variant: VariantId
    own: ComparedRun
    rival: ComparedRun
    shared_moves: Annotated[int, "The two parted after this many."]


def counted_line(game: Game) -> list[str]:
    line: list[str] = []
    for move in game.entries.filter(number__lte=game.counted_moves).values_list("move", flat=True):
        line.pop() if move == UNDO else line.append(move)
    return line


def compare(deal: Deal, own: Sequence[str], rival: Sequence[str]) -> Comparison:
    differing = (n for n, (one, other) in enumerate(zip(own, rival, strict=False)) if one != other)
    return {
        "variant": deal.variant,
        "own": _run(deal, own),
        "rival": _run(deal, rival),
        "shared_moves": next(differing, min(len(own), len(rival))),
    }


def _run(deal: Deal, line: Sequence[str]) -> ComparedRun:
    """It shows no card that the run did not turn or deal."""
    first = opening(deal.rules, deal.seed)
    last = reduce(play, map(parse_move, line), first)
    return {"moves": list(line), "opening": opening_as_turned(first, last)}

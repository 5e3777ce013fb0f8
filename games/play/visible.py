"""All that a player may know of a game. Every route builds its answer from here."""

from datetime import datetime
from typing import Annotated, TypedDict

from django.utils import timezone

from games import contests
from games.engine.cards import SUITS, UNKNOWN, Card
from games.engine.notation import format_move
from games.engine.position import Position, banked, opening
from games.engine.rules import legal_moves
from games.json_types import OneOf, Timestamp, UuidText, VariantId
from games.models import Game

ExclusionCode = Annotated[str, OneOf(contests.Exclusion)]


class VisibleColumn(TypedDict):
    down: int
    up: list[Card]


class Board(TypedDict):
    columns: list[VisibleColumn]
    stock: int
    banked: int
    foundations: dict[str, list[int]]


class ContestResult(TypedDict):
    """How a game stands in its daily or race."""

    counts_until: Annotated[Timestamp, "The close, or when its player gave up."]
    counting: Annotated[bool, "A move made now would still count."]
    banked: Annotated[int, "The most cards banked in time."]
    moves: Annotated[int, "The entries committed in time. The rest came too late."]
    excluded: Annotated[ExclusionCode | None, "Why the contest does not rank it."]


class GameSummary(TypedDict):
    id: UuidText
    variant: VariantId
    seed: Annotated[str | None, "Null while sealed."]
    seq: int
    status: Annotated[str, OneOf(["playing", "won"])]
    undos: int
    most_banked: int
    elapsed: Annotated[float | None, "The game's clock at its last move."]
    started_at: Timestamp
    topic: Annotated[str | None, "Its contest, such as daily.2026-12-25."]
    sealed_until: Timestamp | None
    assisted_from: Annotated[int | None, "Its seq when the solver or the coach first helped."]
    fork_of: Annotated[UuidText | None, "The game with which it counts as one."]
    removed: Annotated[bool, "A moderator has removed its results."]
    contest: ContestResult | None


class VisibleGame(GameSummary):
    board: Board
    legal: list[str]


class OpeningColumn(TypedDict):
    down: list[Card]
    up: list[Card]


class Opening(TypedDict):
    """The first layout, with ?? for each card that is face down or in the stock now."""

    columns: list[OpeningColumn]
    stock: list[Card]


class GameRecord(TypedDict):
    game: VisibleGame
    moves: list[str]
    opening: Opening
    hints: Annotated[int, "How many the game is known to have shown."]
    all_hints_counted: Annotated[bool, "Every move came with a count of hints."]
    now: Timestamp


def game_summary(game: Game) -> GameSummary:
    seed, sealed_until = game.public_seed, game.deal.sealed_until
    return {
        "id": str(game.pk),
        "variant": game.deal.variant,
        "seed": seed,
        "seq": game.seq,
        "status": game.status,
        "undos": game.undos,
        "most_banked": game.most_banked,
        "elapsed": game.seconds,
        "started_at": timestamp(game.started_at),
        "topic": game.topic or None,
        "sealed_until": timestamp(sealed_until) if seed is None and sealed_until else None,
        "assisted_from": game.assisted_from,
        "fork_of": str(game.origin_id) if game.origin_id else None,
        "removed": game.removed,
        "contest": _attempt(game),
    }


def _attempt(game: Game) -> ContestResult | None:
    deadline = contests.deadline(game)
    if deadline is None:
        return None
    exclusion = contests.exclusion(game)
    return {
        "counts_until": timestamp(deadline),
        "counting": contests.is_counting(game),
        "banked": game.counted_banked,
        "moves": game.counted_moves,
        "excluded": exclusion.value if exclusion else None,
    }


def visible_game(game: Game, position: Position | None = None) -> VisibleGame:
    """Pass `position` if it is at hand, to save decoding it again."""
    position = position or game.position
    return {
        **game_summary(game),
        "board": visible_board(position),
        "legal": sorted(map(format_move, legal_moves(position))),
    }


def visible_board(position: Position) -> Board:
    heights = iter(position.foundations)
    return {
        "columns": [{"down": len(down), "up": list(up)} for down, up in position.columns],
        "stock": len(position.stock),
        "banked": banked(position),
        "foundations": {suit: [next(heights), next(heights)] for suit in SUITS},
    }


def logged_moves(game: Game, after: int = 0) -> list[str]:
    # Ending at the game's own seq leaves out entries committed since it was read.
    entries = game.entries.filter(number__gt=after, number__lte=game.seq)
    return list(entries.values_list("move", flat=True))


def game_record(game: Game) -> GameRecord:
    """Enough for a client to rebuild a game and undo all of it, even without the seed."""
    return {
        "game": visible_game(game),
        "moves": logged_moves(game),
        "opening": opening_as_turned(opening(game.deal.rules, game.deal.seed), game.position),
        "hints": game.hints,
        "all_hints_counted": game.all_hints_counted,
        "now": timestamp(timezone.now()),
    }


def timestamp(moment: datetime) -> str:
    return moment.isoformat(timespec="milliseconds").replace("+00:00", "Z")


def opening_as_turned(first: Position, now: Position) -> Opening:
    """The first layout, with UNKNOWN for each card that is face down or in the stock now."""
    dealt = len(first.stock) - len(now.stock)
    return {
        "columns": [
            {"down": [*[UNKNOWN] * len(hidden), *down[len(hidden) :]], "up": list(up)}
            for (down, up), (hidden, _) in zip(first.columns, now.columns, strict=True)
        ],
        "stock": [*first.stock[:dealt], *[UNKNOWN] * len(now.stock)],
    }

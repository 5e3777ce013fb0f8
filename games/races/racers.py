"""A row of a race's standings, for a person or a ghost."""

from math import ceil
from typing import Annotated, TypedDict

from accounts.models import User
from games import contests
from games.engine.position import banked
from games.json_types import OneOf, Timestamp, UuidText
from games.models import Ghost, Race, Result, Seat
from games.play.visible import timestamp
from games.races.timelines import Progress, progress_at

GhostKind = Annotated[str, OneOf(["person", "machine"])]


class Racer(TypedDict):
    seat: int
    name: str
    guest_number: Annotated[int | None, "The 2 of `Guest 2`. Null for any other name."]
    is_me: bool
    is_bot: Annotated[bool, "A bot's account, or one of the site's machines."]
    is_host: bool
    ghost: Annotated[GhostKind | None, "Whose recorded run it is. Null for somebody racing now."]
    strength: Annotated[int | None, "A machine's, from 1 to 3."]
    gave_up: bool
    has_run: Annotated[bool, "They have won, given up or run out of time."]
    ends_at: Annotated[Timestamp | None, "When their moves stop counting, once they have a game."]
    rank: int | None
    banked: Annotated[int, "The most cards banked while the race counted."]
    result_moves: Annotated[int | None, "When they were first banked."]
    seconds: Annotated[float | None, "When they were first banked."]
    banked_now: int
    moves: int
    counted_moves: Annotated[int, "Moves that came too late show in none of these."]
    late_moves: Annotated[int, "How many those are, in the caller's own row; else 0."]
    rows_left: int | None
    replay: UuidText | None


def seated_racer(
    race: Race, seat: Seat, viewer: User | None, result: Result | None, *, is_host: bool
) -> Racer:
    """Moves that came too late change none of the figures that others see."""
    game = seat.game
    deadline = contests.deadline(game) if game else None
    return with_progress(
        _blank(seat.number, str(seat))
        | {
            "guest_number": seat.number_in_name,
            "is_me": seat.player == viewer,
            "is_bot": game.bot_at_close if game else seat.player.is_bot,
            "is_host": is_host,
            "gave_up": seat.gave_up,
            "has_run": contests.has_run(seat),
            "ends_at": timestamp(deadline) if deadline else None,
            "late_moves": game.seq - game.counted_moves if game and seat.player == viewer else 0,
            "replay": str(result.game_id) if result and contests.is_final(race.deal) else None,
        },
        _progress_of(seat, result),
    )


def ghost_racer(ghost: Ghost, clock: float) -> Racer:
    racer = _blank(ghost.number, ghost_name(ghost))
    racer["has_run"] = clock >= ghost.timeline[-1][0]
    if ghost.machine:
        racer |= {"ghost": "machine", "is_bot": True, "strength": ghost.machine.strength}
    elif ghost.game:
        racer |= {
            "ghost": "person",
            "guest_number": None if ghost.game.player.name else ghost.number,
        }
    return with_progress(racer, progress_at(ghost.timeline, clock))


def ghost_name(ghost: Ghost) -> str:
    if ghost.game:
        return ghost.game.player.name or f"Guest {ghost.number}"
    return str(ghost.machine)


def timed_order_of(racer: Racer) -> list[int]:
    moves, seconds = racer["result_moves"] or 0, racer["seconds"] or 0
    return contests.timed_order(banked=racer["banked"], moves=moves, seconds=seconds)


def with_progress(racer: Racer, progress: Progress) -> Racer:
    return racer | {
        "banked": progress.banked,
        "result_moves": progress.result_moves,
        "seconds": progress.seconds,
        "banked_now": progress.banked_now,
        "moves": progress.moves,
        "counted_moves": progress.moves,
        "rows_left": progress.rows_left,
    }


def _progress_of(seat: Seat, result: Result | None) -> Progress:
    game, counted = seat.game, result.banked if result else 0
    if game is None:
        return Progress(0, None, None, 0, 0, None)
    position, is_live = game.position, contests.is_counting(game) and not game.removed
    stock = len(position.stock) if game.counted_stock is None else game.counted_stock
    return Progress(
        banked=counted,
        result_moves=result.moves if result else None,
        seconds=result.seconds if result else None,
        banked_now=banked(position) if is_live else counted,
        moves=game.counted_moves,
        rows_left=ceil(stock / len(position.columns)),
    )


def _blank(number: int, name: str) -> Racer:
    return {
        "seat": number,
        "name": name,
        "guest_number": None,
        "is_me": False,
        "is_bot": False,
        "is_host": False,
        "ghost": None,
        "strength": None,
        "gave_up": False,
        "has_run": False,
        "ends_at": None,
        "rank": None,
        "banked": 0,
        "result_moves": None,
        "seconds": None,
        "banked_now": 0,
        "moves": 0,
        "counted_moves": 0,
        "late_moves": 0,
        "rows_left": None,
        "replay": None,
    }

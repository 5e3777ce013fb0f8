"""Describes a race for anybody with its link. It shows counts, and never a card."""

from math import ceil, inf
from typing import Annotated, TypedDict

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from games import contests
from games.engine.position import banked
from games.json_types import OneOf, Timestamp, UuidText, VariantId
from games.models import Game, Race, Result, Seat
from games.play.visible import timestamp
from games.races.rooms import MAX_RACERS, anyone_may_start_at
from games.rankings import par_of

OWN_RACES_SHOWN = 20
STATUSES = ["waiting", "starting", "racing", "over"]
RaceStatus = Annotated[str, OneOf(STATUSES)]


class Racer(TypedDict):
    seat: int
    name: str
    guest_number: Annotated[int | None, "The 2 of `Guest 2`. Null for any other name."]
    is_me: bool
    is_bot: bool
    is_host: bool
    gave_up: bool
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


class Room(TypedDict):
    id: UuidText
    variant: VariantId
    minutes: int
    status: RaceStatus
    now: Timestamp
    anyone_may_start_at: Timestamp | None
    starts_at: Timestamp | None
    ends_at: Timestamp | None
    seed: str | None
    par: int | None
    full: bool
    decided: Annotated[bool, "Somebody has won, or the race is over."]
    winner: Annotated[int | None, "A seat."]
    winner_deleted: Annotated[bool, "Then `winner` is null, and ranks start at 2."]
    rematch: UuidText | None
    rematch_status: RaceStatus | None
    racers: list[Racer]


class RaceSummary(TypedDict):
    id: UuidText
    variant: VariantId
    status: RaceStatus
    starts_at: Timestamp | None
    ends_at: Timestamp | None


class OwnRace(RaceSummary):
    game: Annotated[UuidText | None, "The caller's, once they have asked for it."]


class OwnRaces(TypedDict):
    results: list[OwnRace]
    now: Timestamp


def describe_race(race: Race, viewer: User | None) -> Room:
    # The last win closes its race, unless the process died first.
    contests.close_if_finished(race.deal)
    seats = contests.race_seats(race)
    ranked = contests.race_results(seats)
    winning = contests.winning_result(race, ranked)
    winner_deleted = contests.is_winner_deleted(race, ranked)
    first_rank = 2 if winner_deleted else 1
    places: dict[object, tuple[int, Result]] = {
        result.game_id: (rank, result) for rank, result in enumerate(ranked, first_rank)
    }
    racers = [
        _racer(race, seat, viewer, places.get(seat.game_id), is_host=seat == seats[0])
        for seat in seats
    ]
    winner = next((seat for seat in seats if winning and seat.game_id == winning.game_id), None)
    return {
        **_outline(race),
        "minutes": race.minutes,
        "now": timestamp(timezone.now()),
        "anyone_may_start_at": timestamp(anyone_may_start_at(seats)) if seats else None,
        "seed": race.deal.public_seed if race.deal else None,
        "par": par_of(race.deal),
        "full": len(seats) >= MAX_RACERS,
        "decided": winner is not None or winner_deleted or contests.is_final(race.deal),
        "winner": winner.number if winner else None,
        "winner_deleted": winner_deleted,
        "rematch": str(race.rematch_id) if race.rematch_id else None,
        "rematch_status": race.rematch.status if race.rematch else None,
        "racers": sorted(racers, key=lambda racer: racer["rank"] or inf),
    }


def own_races(player: User | None) -> OwnRaces:
    """The rooms and races that the player has yet to finish, the latest first."""
    seats = contests.unfinished_seats(player) if player else Seat.objects.none()
    latest = seats.select_related("race__deal").order_by(
        F("race__starts_at").desc(nulls_last=True), "-taken_at"
    )
    return {
        "results": [
            {**_outline(seat.race), "game": str(seat.game_id) if seat.game_id else None}
            for seat in latest[:OWN_RACES_SHOWN]
        ],
        "now": timestamp(timezone.now()),
    }


def seat_of(game: Game) -> Seat | None:
    return Seat.objects.filter(game=game).select_related("player").first()


def racer_name(game: Game) -> str | None:
    """What a race's standings call the player of one of its games."""
    seat = seat_of(game)
    return str(seat) if seat else None


def _outline(race: Race) -> RaceSummary:
    ends_at = race.deal.sealed_until if race.deal else None
    return {
        "id": str(race.pk),
        "variant": race.variant,
        "status": race.status,
        "starts_at": timestamp(race.starts_at) if race.starts_at else None,
        "ends_at": timestamp(ends_at) if ends_at else None,
    }


def _racer(
    race: Race, seat: Seat, viewer: User | None, place: tuple[int, Result] | None, *, is_host: bool
) -> Racer:
    """Moves that came too late change none of the figures that others see."""
    game, (rank, result) = seat.game, place or (None, None)
    counted = result.banked if result else 0
    is_live = game is not None and contests.is_counting(game) and not game.removed
    return {
        "seat": seat.number,
        "name": str(seat),
        "guest_number": seat.number_in_name,
        "is_me": seat.player == viewer,
        "is_bot": game.bot_at_close if game else seat.player.is_bot,
        "is_host": is_host,
        "gave_up": seat.gave_up,
        "rank": rank,
        "banked": counted,
        "result_moves": result.moves if result else None,
        "seconds": result.seconds if result else None,
        "banked_now": banked(game.position) if game and is_live else counted,
        "moves": game.counted_moves if game else 0,
        "counted_moves": game.counted_moves if game else 0,
        "late_moves": game.seq - game.counted_moves if game and seat.player == viewer else 0,
        "rows_left": _rows_left(game) if game else None,
        "replay": str(result.game_id) if result and contests.is_final(race.deal) else None,
    }


def _rows_left(game: Game) -> int:
    position = game.position
    stock = len(position.stock) if game.counted_stock is None else game.counted_stock
    return ceil(stock / len(position.columns))

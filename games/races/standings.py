"""A race as anybody with its link may see it: counts, and never a card."""

from math import ceil
from typing import TypedDict

from django.utils import timezone

from accounts.models import User
from games.engine.cards import PACK_SIZE
from games.engine.position import banked
from games.models import Game, Race, Result, Seat
from games.play.visible import timestamp
from games.races.rooms import anyone_may_start_at, close_if_finished
from games.rankings import par_of


class Racer(TypedDict):
    seat: int
    name: str
    is_me: bool
    is_host: bool
    gave_up: bool
    rank: int | None
    banked: int
    """Of the result, as are `result_moves` and `seconds`."""
    result_moves: int | None
    seconds: float | None
    banked_now: int
    moves: int
    rows_left: int | None
    replay: str | None


class Room(TypedDict):
    id: str
    variant: str
    minutes: int
    status: str
    now: str
    anyone_may_start_at: str | None
    starts_at: str | None
    ends_at: str | None
    seed: str | None
    par: int | None
    winner: int | None
    rematch: str | None
    racers: list[Racer]


def describe_race(race: Race, viewer: User | None) -> Room:
    close_if_finished(race)
    deal, status = race.deal, race.status
    seats = list(race.seats.filter(player__is_active=True).select_related("player"))
    racers = _racers(race, seats, viewer)
    leader = racers[0] if racers and racers[0]["rank"] else None
    decided = leader and (status == "over" or leader["banked"] == PACK_SIZE)
    return {
        "id": str(race.pk),
        "variant": race.variant,
        "minutes": race.minutes,
        "status": status,
        "now": timestamp(timezone.now()),
        "anyone_may_start_at": timestamp(anyone_may_start_at(seats)) if seats else None,
        "starts_at": timestamp(race.starts_at) if race.starts_at else None,
        "ends_at": timestamp(deal.sealed_until) if deal and deal.sealed_until else None,
        "seed": deal.public_seed if deal else None,
        "par": par_of(deal),
        "winner": leader["seat"] if leader and decided else None,
        "rematch": str(race.rematch_id) if race.rematch_id else None,
        "racers": racers,
    }


def _racers(race: Race, seats: list[Seat], viewer: User | None) -> list[Racer]:
    """The leader first."""
    games = Game.objects.filter(
        deal=race.deal_id or 0, contends=True, player__in=[seat.player for seat in seats]
    )
    results = Result.objects.filter(
        game__in=games.filter(removed=False), in_contest=True, undo_free=False
    )
    ranked = {
        result.player_id: (rank, result)
        for rank, result in enumerate(sorted(results, key=_first_win_then_daily_order), 1)
    }
    game_of = {game.player_id: game for game in games.select_related("deal")}
    racers: list[Racer] = []
    for seat in seats:
        game = game_of.get(seat.player_id)
        rank, result = ranked.get(seat.player_id, (None, None))
        position = game.position if game else None
        racers.append(
            {
                "seat": seat.number,
                "name": str(seat),
                "is_me": seat.player == viewer,
                "is_host": seat == seats[0],
                "gave_up": seat.gave_up,
                "rank": rank,
                "banked": result.banked if result else 0,
                "result_moves": result.moves if result else None,
                "seconds": result.seconds if result else None,
                "banked_now": banked(position) if position else 0,
                "moves": game.seq if game else 0,
                "rows_left": ceil(len(position.stock) / len(position.columns))
                if position
                else None,
                "replay": str(result.game_id) if result and race.status == "over" else None,
            }
        )
    return sorted(racers, key=lambda racer: racer["rank"] or len(racers) + 1)


def _first_win_then_daily_order(result: Result) -> tuple[int, int]:
    return 0 if result.banked == PACK_SIZE else result.penalty, result.arrival

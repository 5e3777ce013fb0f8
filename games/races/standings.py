"""Describes a race for anybody with its link. It shows counts, and never a card."""

from datetime import datetime
from math import inf
from typing import Annotated, TypedDict

from django.db.models import F
from django.utils import timezone

from accounts.models import User
from games import contests
from games.json_types import OneOf, Timestamp, UuidText, VariantId
from games.models import Game, Race, Seat
from games.play.visible import timestamp
from games.races.racers import Racer as Racer
from games.races.racers import ghost_racer, seated_racer, timed_order_of, with_progress
from games.races.rooms import MAX_RACERS, anyone_may_start_at
from games.races.timelines import progress_at, timeline_of_game
from games.rankings import par_of

OWN_RACES_SHOWN = 20
STATUSES = ["waiting", "starting", "racing", "over"]
RaceStatus = Annotated[str, OneOf(STATUSES)]
RaceKind = Annotated[str, OneOf(Race.Kind.values)]


class Room(TypedDict):
    id: UuidText
    kind: RaceKind
    variant: VariantId
    minutes: int
    status: RaceStatus
    now: Timestamp
    anyone_may_start_at: Timestamp | None
    starts_at: Timestamp | None
    ends_at: Timestamp | None
    seed: str | None
    sealed_until: Annotated[Timestamp | None, "In Race now, this is later than `ends_at`."]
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
    kind: RaceKind
    variant: VariantId
    status: RaceStatus
    starts_at: Timestamp | None
    ends_at: Timestamp | None


class OwnRace(RaceSummary):
    game: Annotated[UuidText | None, "The caller's, once they have asked for it."]


class OwnRaces(TypedDict):
    results: list[OwnRace]
    challenges: Annotated[list[RaceSummary], "The latest that the caller is in, open or not."]
    now: Timestamp


def describe_race(race: Race, viewer: User | None) -> Room:
    # The last win closes its race, unless the process died first.
    contests.close_if_finished(race.deal, only=race)
    if race.ends_at:
        race.refresh_from_db(fields=["ends_at"])
    seats = contests.race_seats(race)
    racers, orders = _racers(race, seats, viewer)
    ranked = sorted((r for r in racers if r["seat"] in orders), key=lambda r: orders[r["seat"]])
    deleted = race.deleted_winner_order
    winner_deleted = deleted is not None and all(deleted < order for order in orders.values())
    for rank, racer in enumerate(ranked, 2 if winner_deleted else 1):
        racer["rank"] = rank
    decided = winner_deleted or contests.is_decided(race, ranked[0]["banked"] if ranked else 0)
    return {
        **_outline(race),
        "minutes": race.minutes,
        "now": timestamp(timezone.now()),
        "anyone_may_start_at": timestamp(anyone_may_start_at(seats)) if seats else None,
        "seed": race.deal.public_seed if race.deal else None,
        "sealed_until": _optional(race.deal.sealed_until if race.deal else None),
        "par": par_of(race.deal),
        "full": len(seats) >= MAX_RACERS,
        "decided": decided,
        "winner": ranked[0]["seat"] if ranked and decided and not winner_deleted else None,
        "winner_deleted": winner_deleted,
        "rematch": str(race.rematch_id) if race.rematch_id else None,
        "rematch_status": race.rematch.status if race.rematch else None,
        "racers": sorted(racers, key=lambda racer: racer["rank"] or inf),
    }


def _racers(
    race: Race, seats: list[Seat], viewer: User | None
) -> tuple[list[Racer], dict[int, list[int]]]:
    """Everybody in the race, and by seat the sort key of each who has banked a card."""
    results = {result.game_id: result for result in contests.race_results(seats)}
    clock, racers, orders = _clock(race, seats, viewer), [], {}
    for seat in seats:
        result = results.get(seat.game_id) if seat.game_id else None
        racer = seated_racer(race, seat, viewer, result, is_host=seat == seats[0])
        is_replayed = race.kind == Race.Kind.CHALLENGE and clock < inf and not racer["is_me"]
        if is_replayed and racer["has_run"] and seat.game and result:
            racer = with_progress(racer, progress_at(timeline_of_game(seat.game), clock))
            racer |= {"ghost": "person", "gave_up": False}
        elif result:
            orders[seat.number] = contests.order_in(race, result)
        racers.append(racer)
    racers += [
        ghost_racer(ghost, min(clock, 60 * race.minutes)) for ghost in contests.race_ghosts(race)
    ]
    orders |= {r["seat"]: timed_order_of(r) for r in racers if r["ghost"] and r["banked"]}
    return racers, orders


def _clock(race: Race, seats: list[Seat], viewer: User | None) -> float:
    """How far recorded runs are replayed: to the race's clock, or to the viewer's own."""
    start = race.starts_at
    if race.kind == Race.Kind.CHALLENGE:
        running = (s.game for s in seats if s.player == viewer and not contests.has_run(s))
        start = next((game.opens_at for game in running if game), None)
    if start is None or race.status == "over":
        return inf
    return (timezone.now() - start).total_seconds()


def own_races(player: User | None) -> OwnRaces:
    """The rooms and races that the player has yet to finish, the latest first."""
    seats = player.seats.all() if player else Seat.objects.none()
    unfinished = contests.unfinished_seats(player) if player else seats
    # A challenge is running for a player only once they have begun their run.
    latest = (
        unfinished.exclude(race__kind=Race.Kind.CHALLENGE, game=None)
        .select_related("race__deal", "game")
        .order_by(F("race__starts_at").desc(nulls_last=True), "-taken_at")
    )
    challenges = seats.filter(race__kind=Race.Kind.CHALLENGE, is_second=False)
    newest = challenges.select_related("race__deal").order_by("-taken_at")
    return {
        "results": list(map(_own_race, latest[:OWN_RACES_SHOWN])),
        "challenges": [_outline(seat.race) for seat in newest[:OWN_RACES_SHOWN]],
        "now": timestamp(timezone.now()),
    }


def _own_race(seat: Seat) -> OwnRace:
    ends_at = seat.game.counts_until if seat.game else seat.race.closes_at
    game = str(seat.game_id) if seat.game_id else None
    return {**_outline(seat.race), "ends_at": _optional(ends_at), "game": game}


def seat_of(game: Game) -> Seat | None:
    return Seat.objects.filter(game=game).select_related("player").first()


def racer_name(game: Game) -> str | None:
    """What a race's standings call the player of one of its games."""
    seat = seat_of(game)
    return str(seat) if seat else None


def _outline(race: Race) -> RaceSummary:
    return {
        "id": str(race.pk),
        "kind": race.kind,
        "variant": race.variant,
        "status": race.status,
        "starts_at": _optional(race.starts_at),
        "ends_at": _optional(race.closes_at),
    }


def _optional(moment: datetime | None) -> str | None:
    return timestamp(moment) if moment else None

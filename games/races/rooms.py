"""What racers do. A race lives wholly in the database, and runs by the clock.

Locks are taken in one order: the player, then the race.
"""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.engine.cards import PACK_SIZE
from games.engine.variants import VARIANTS, Variant
from games.models import Deal, Game, Race, Seat
from games.play import pushes, rates
from games.play.refusals import Forbidden, NotFound, NotNow
from games.play.start import enter_contest, lock_starter
from games.pool.sealed import spare_deals, take_deal

MIN_RACERS, MAX_RACERS = 2, 8
COUNTDOWN = timedelta(seconds=5)
HOSTS_GRACE = timedelta(seconds=30)
"""After the latest arrival, how long only the host may start."""


def find_race(race_id: UUID) -> Race:
    if race := Race.objects.select_related("deal").filter(pk=race_id).first():
        return race
    raise NotFound("There is no such race. A room that never starts is closed after two days.")


def anyone_may_start_at(seats: list[Seat]) -> datetime:
    return max(seat.taken_at for seat in seats) + HOSTS_GRACE


@transaction.atomic
def open_room(*, player: User, variant: Variant, minutes: int) -> Race:
    rates.spend(rates.RACES, player.pk)
    race = Race.objects.create(variant=variant.id, minutes=minutes)
    return join(player=player, race_id=race.pk)


@transaction.atomic
def join(*, player: User, race_id: UUID) -> Race:
    race = _lock(player, race_id)
    seats = list(race.seats.all())
    if all(seat.player_id != player.pk for seat in seats):
        if race.status != "waiting":
            raise NotNow("This race has already started.")
        if len(seats) >= MAX_RACERS:
            raise NotNow(f"This room is full: a race takes {MAX_RACERS} players.")
        race.seats.create(player=player, number=seats[-1].number + 1 if seats else 1)
    return race


@transaction.atomic
def leave(*, player: User, race_id: UUID) -> Race:
    """Before the start this frees the seat. After it, the result so far is final."""
    race = _lock(player, race_id)
    seat = race.seats.filter(player=player)
    if race.status == "waiting":
        seat.delete()
    elif race.status != "over":
        seat.update(gave_up=True)
        playing = player.games.filter(topic=race.topic, counts_until__gt=timezone.now())
        playing.update(counts_until=timezone.now())
    return race


@transaction.atomic
def start(*, player: User, race_id: UUID) -> Race:
    race = _lock(player, race_id)
    own_seat, seats = _seat(race, player), list(race.seats.all())
    if race.status != "waiting":
        return race
    if len(seats) < MIN_RACERS:
        raise NotNow("A race needs two players. Send somebody the link.")
    if own_seat != seats[0] and timezone.now() < anyone_may_start_at(seats):
        raise NotNow("The host starts the race. If they do not, you can in a few seconds.")
    rates.spend(rates.RACES, player.pk)
    race.starts_at = timezone.now() + COUNTDOWN
    ends_at = race.starts_at + timedelta(minutes=race.minutes)
    race.deal = take_deal(spare_deals(VARIANTS[race.variant]), sealed_until=ends_at)
    if race.deal is None:
        raise NotNow("The solver is still proving a deal for you. Try again in a moment.")
    race.save()
    return race


@transaction.atomic
def play(*, player: User, race_id: UUID) -> tuple[Game, bool]:
    """The racer's game, and whether it is new. Every racer's clock runs from the same start."""
    race = _lock(player, race_id)
    seat = _seat(race, player)
    if game := player.games.filter(topic=race.topic, contends=True).first():
        return game, False
    if race.deal is None or race.status != "racing" or seat.gave_up:
        raise NotNow("The race is not running for you.")
    return enter_contest(player=player, deal=race.deal, topic=race.topic, opens_at=race.starts_at)


@transaction.atomic
def rematch(*, player: User, race_id: UUID) -> Race:
    """Everybody who asks is seated in the same new room."""
    race = _lock(player, race_id)
    _seat(race, player)
    if race.status not in ("racing", "over"):
        raise NotNow("This race has yet to be run.")
    if race.rematch_id:
        return join(player=player, race_id=race.rematch_id)
    race.rematch = open_room(player=player, variant=VARIANTS[race.variant], minutes=race.minutes)
    race.save()
    return race.rematch


def close_if_finished(race: Race) -> None:
    """Once every racer has won or given up, nothing can change, so the seal ends early."""
    if race.deal is None or race.status != "racing":
        return
    winners = race.deal.games.filter(contends=True, most_banked=PACK_SIZE).values("player")
    if not race.seats.filter(gave_up=False, player__is_active=True).exclude(player__in=winners):
        now = race.deal.sealed_until = timezone.now()
        Deal.objects.filter(pk=race.deal.pk, sealed_until__gt=now).update(sealed_until=now)


def _lock(player: User, race_id: UUID) -> Race:
    """Whatever is done under these locks is announced to the room once it commits."""
    lock_starter(player)
    list(Race.objects.select_for_update().filter(pk=race_id))
    race = find_race(race_id)
    pushes.progress_changed(race.topic)
    return race


def _seat(race: Race, player: User) -> Seat:
    if seat := race.seats.filter(player=player).first():
        return seat
    raise Forbidden("You are not in this race.")

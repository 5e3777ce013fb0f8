"""Opening, joining, starting and leaving races. A race's state is all in the database.

Always lock the player first, then the race.
"""

from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.engine.variants import VARIANTS, Variant
from games.models import Game, Race, Seat
from games.play import rates
from games.play.refusals import Forbidden, IdTaken, NotFound, NotNow
from games.play.start import lock_starter, start_attempt
from games.play.visible import visible_game
from games.pool.sealed import spare_deals, take_deal
from games.realtime import pushes

MIN_RACERS, MAX_RACERS = 2, 8
COUNTDOWN = timedelta(seconds=5)
HOSTS_GRACE = timedelta(seconds=30)
"""After the latest arrival, how long only the host may start."""
RACE_ID_TAKEN = _("That id belongs to a different race. Choose another.")


def find_race(race_id: UUID) -> Race:
    if race := Race.objects.select_related("deal").filter(pk=race_id).first():
        return race
    raise NotFound(_("There is no such race. A room that never starts is closed after two days."))


def anyone_may_start_at(seats: list[Seat]) -> datetime:
    return max(seat.taken_at for seat in seats) + HOSTS_GRACE


def open_room(*, player: User, variant: Variant, minutes: int) -> Race:
    return open_room_once(player=player, variant=variant, minutes=minutes, race_id=uuid4())[0]


@transaction.atomic
def open_room_once(
    *, player: User, variant: Variant, minutes: int, race_id: UUID
) -> tuple[Race, bool]:
    """The room, and whether it is new. Repeating an id is harmless."""
    lock_starter(player)
    same = Race.objects.filter(pk=race_id, variant=variant.id, minutes=minutes)
    if race := same.filter(seats__player=player).first():
        return race, False
    try:
        return _make_room(player, Race(id=race_id, variant=variant.id, minutes=minutes)), True
    except IntegrityError as error:
        raise IdTaken(RACE_ID_TAKEN) from error


def _make_room(host: User, race: Race) -> Race:
    rates.spend(rates.RACES, host.pk)
    race.save(force_insert=True)
    return join(player=host, race_id=race.pk)


@transaction.atomic
def join(*, player: User, race_id: UUID) -> Race:
    race = lock_race(player, race_id)
    if not race.seats.filter(player=player).exists():
        is_challenge = race.kind == Race.Kind.CHALLENGE
        if is_challenge and race.status == "over":
            raise NotNow(_("This challenge has ended."))
        if not is_challenge and race.status != "waiting":
            raise NotNow(_("This race has already started."))
        add_seat(race, player)
    return race


def add_seat(race: Race, player: User) -> None:
    """The caller holds the race's lock."""
    seats = list(race.seats.all())
    if len(seats) >= MAX_RACERS:
        raise NotNow(_("This room is full: a race takes %(most)s players."), most=MAX_RACERS)
    number = seats[-1].number + 1 if seats else 1
    race.seats.create(player=player, number=number, guest_number=_guest_number(race, player))


def _guest_number(race: Race, player: User) -> int:
    """The N of "Guest N": the player's number from an earlier race of the series, or a new one."""
    seats = Seat.objects.filter(race__series=race.series).order_by("-taken_at")
    numbers = [(seat.player_id, seat.guest_number or seat.number) for seat in seats]
    unused = max((number for _player, number in numbers), default=0) + 1
    return next((number for holder, number in numbers if holder == player.pk), unused)


@transaction.atomic
def leave(*, player: User, race_id: UUID) -> Race:
    """Before the start this frees the seat. After it, the result so far is final."""
    race = lock_race(player, race_id)
    if race.deal is None:
        race.seats.filter(player=player).delete()
    elif seat := contests.unfinished_seats(player).filter(race=race).first():
        race.seats.filter(pk=seat.pk).update(gave_up=True)
        if game := seat.game:
            game.counts_until = timezone.now()
            game.save(update_fields=["counts_until"])
            pushes.game_changed(visible_game(game), is_shared=False)
        contests.close_if_finished(race.deal, only=race)
        race.refresh_from_db(fields=["ends_at"])
    return race


@transaction.atomic
def start(*, player: User, race_id: UUID) -> Race:
    race = lock_race(player, race_id)
    own_seat, seats = _seat(race, player), contests.race_seats(race)
    if race.status != "waiting":
        return race
    if len(seats) < MIN_RACERS:
        raise NotNow(_("A race needs two players. Send somebody the link."))
    if own_seat != seats[0] and timezone.now() < anyone_may_start_at(seats):
        raise NotNow(_("The host starts the race. If they do not, you can in a few seconds."))
    rates.spend(rates.RACES, player.pk)
    race.starts_at = timezone.now() + COUNTDOWN
    ends_at = race.starts_at + timedelta(minutes=race.minutes)
    race.deal = take_deal(spare_deals(VARIANTS[race.variant]), sealed_until=ends_at)
    if race.deal is None:
        raise NotNow(_("The solver is still proving a deal for you. Try again in a moment."))
    race.save()
    for earlier in Race.objects.filter(rematch=race):
        pushes.progress_changed(earlier.topic)
    return race


@transaction.atomic
def play(*, player: User, race_id: UUID) -> tuple[Game, bool]:
    """The racer's game, and whether it is new. Only a challenge starts its clock now."""
    race = lock_race(player, race_id)
    seat = _seat(race, player)
    if seat.game:
        return seat.game, False
    if (
        not (race.deal and race.starts_at and race.closes_at)
        or race.status != "racing"
        or seat.gave_up
    ):
        raise NotNow(_("The race is not running for you."))
    opens_at = timezone.now() if race.kind == Race.Kind.CHALLENGE else race.starts_at
    seat.game = start_attempt(
        player=lock_starter(player),
        deal=race.deal,
        topic=race.topic,
        opens_at=opens_at,
        counts_until=min(opens_at + timedelta(minutes=race.minutes), race.closes_at),
    )
    seat.save(update_fields=["game"])
    return seat.game, True


@transaction.atomic
def rematch(*, player: User, race_id: UUID) -> Race:
    """Everybody who asks is seated in the same room: the next one that has not started."""
    race = lock_race(player, race_id)
    _seat(race, player)
    if race.status not in ("racing", "over"):
        raise NotNow(_("This race has yet to be run."))
    while race.rematch_id:
        race = lock_race(player, race.rematch_id)
        if race.status == "waiting" or contests.unfinished_seats(player).filter(race=race).exists():
            return join(player=player, race_id=race.pk)
    again = Race(variant=race.variant, minutes=race.minutes, series=race.series)
    race.rematch = _make_room(player, again)
    race.save()
    return race.rematch


def close_if_finished(race: Race) -> None:
    contests.close_if_finished(race.deal)


def lock_race(player: User, race_id: UUID) -> Race:
    """Locks the player and the race, and schedules a push to the room for after the commit."""
    lock_starter(player)
    list(Race.objects.select_for_update().filter(pk=race_id))
    race = find_race(race_id)
    pushes.progress_changed(race.topic)
    return race


def _seat(race: Race, player: User) -> Seat:
    if seat := race.seats.filter(player=player, is_second=False).first():
        return seat
    raise Forbidden(_("You are not in this race."))

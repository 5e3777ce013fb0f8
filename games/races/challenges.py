"""A challenge: a race that friends run when they like, each on their own clock."""

from datetime import timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.engine.variants import Variant
from games.models import Deal, Race
from games.play import rates
from games.play.refusals import Forbidden, IdTaken, NotNow
from games.play.start import lock_starter
from games.pool.sealed import take_or_make_deal
from games.races.rooms import RACE_ID_TAKEN, add_seat, lock_race

MOST_DAYS = 7
MOST_OPEN = 5
"""Of those that one player has made."""


@transaction.atomic
def open_challenge(
    *, player: User, variant: Variant, minutes: int, days: int, race_id: UUID
) -> tuple[Race, bool]:
    """The challenge, and whether it is new. Repeating an id is harmless."""
    player = lock_starter(player)
    own = player.seats.filter(race__kind=Race.Kind.CHALLENGE, number=1)
    if seat := own.filter(race=race_id, race__variant=variant.id, race__minutes=minutes).first():
        return seat.race, False
    if contests.not_closed(own).count() >= MOST_OPEN:
        raise NotNow(
            _("You can have at most %(most)s open challenges. End one of them first."),
            most=MOST_OPEN,
        )
    rates.spend(rates.RACES, player.pk)
    now = timezone.now()
    deal = take_or_make_deal(variant, sealed_until=now + timedelta(days=days))
    fields = {"variant": variant.id, "minutes": minutes, "deal": deal, "starts_at": now}
    try:
        race = Race.objects.create(id=race_id, kind=Race.Kind.CHALLENGE, **fields)
    except IntegrityError as error:
        raise IdTaken(RACE_ID_TAKEN) from error
    add_seat(race, player)
    return race, True


@transaction.atomic
def end_challenge(*, player: User, race_id: UUID) -> Race:
    """Early, so that its replays and the coach's reports open."""
    race = lock_race(player, race_id)
    seats = contests.race_seats(race)
    if race.kind != Race.Kind.CHALLENGE or not seats or seats[0].player != player:
        raise Forbidden(_("Only the host of a challenge can end it."))
    if race.status != "over":
        if any(seat.game and not contests.has_run(seat) for seat in seats):
            raise NotNow(_("Somebody is in the middle of their run. Try again when it has ended."))
        Deal.objects.filter(race=race).update(sealed_until=timezone.now())
    return lock_race(player, race_id)

"""Race now: a race that starts in a few seconds, with whoever else has asked, and with ghosts.

Its deal stays sealed for days and is raced again, so that one race's players are the next's ghosts.
"""

import random
from datetime import timedelta

from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.engine.cards import PACK_SIZE
from games.engine.variants import Variant
from games.machines.runs import runs_on
from games.models import Deal, Game, Ghost, Lock, Race
from games.play import rates
from games.play.refusals import NotNow
from games.play.start import lock_starter
from games.pool.sealed import take_or_make_deal
from games.races.rooms import MAX_RACERS, add_seat
from games.races.timelines import timeline_of, timeline_of_game
from games.realtime import pushes

FULL_MINUTES, SPRINT_MINUTES = 20, 5
COUNTDOWN = timedelta(seconds=8)
LAST_CALL = timedelta(seconds=3)
"""Nobody joins later than this before the start."""
DEAL_LIFE = timedelta(days=2)
FILLED_TO = 4
LATEST_RUNS = 20
"""Ghosts of people are drawn from so many."""


@transaction.atomic
def race_now(*, player: User, variant: Variant, minutes: int) -> tuple[Race, bool]:
    """The race, and whether the player is new to it. Asking twice gives one seat."""
    player = lock_starter(player)
    alike = Race.objects.filter(kind=Race.Kind.NOW, variant=variant.id, minutes=minutes)
    if race := alike.filter(seats__in=contests.unfinished_seats(player)).first():
        return race, False
    if contests.unfinished_seats(player).filter(race__kind=Race.Kind.NOW).exists():
        raise NotNow(_("You are still in a race. Finish it or give up first."))
    rates.spend(rates.RACES, player.pk)
    Lock.hold(f"race now {variant.id} {minutes}")
    race = _starting_race(alike.exclude(seats__player=player))
    if race is None:
        race = _new_race(alike.exclude(deal__in=_met_deals(player)), variant, minutes)
    elif not contests.is_first_on_its_deal(race):
        _deal_afresh(race, variant)
    add_seat(race, player)
    surplus = race.ghosts.all()[max(0, FILLED_TO - race.seats.count()) :]
    Ghost.objects.filter(pk__in=[ghost.pk for ghost in surplus]).delete()
    pushes.progress_changed(race.topic)
    return race, True


def _met_deals(player: User) -> QuerySet[Deal]:
    return contests.sealed_deals().filter(race__seats__player=player)


def _starting_race(races: QuerySet[Race]) -> Race | None:
    soon = races.filter(starts_at__gt=timezone.now() + LAST_CALL).order_by("starts_at")
    for race in soon.select_for_update(of=["self"]):
        is_abandoned = race.ends_at == race.starts_at
        if not is_abandoned and race.seats.count() < MAX_RACERS:
            return race
    return None


def _new_race(earlier: QuerySet[Race], variant: Variant, minutes: int) -> Race:
    length = timedelta(minutes=minutes)
    lasting = earlier.filter(deal__sealed_until__gt=timezone.now() + 2 * length)
    # A ghost's game shows cards, which must not reach people who are racing each other.
    running = earlier.filter(ends_at__gt=timezone.now(), seats__number__gte=2)
    lasting = lasting.exclude(deal__in=running.values("deal"))
    most_raced = lasting.values("deal").annotate(races=Count("pk")).order_by("-races", "deal")
    deal = Deal.objects.filter(pk__in=[row["deal"] for row in most_raced[:1]]).first()
    deal = deal or take_or_make_deal(variant, sealed_until=timezone.now() + DEAL_LIFE)
    # On a new site the machines have yet to play, which must not eat into the countdown.
    runs_on(deal)
    starts_at = timezone.now() + COUNTDOWN
    race = Race.objects.create(
        kind=Race.Kind.NOW,
        variant=variant.id,
        minutes=minutes,
        deal=deal,
        starts_at=starts_at,
        ends_at=starts_at + length,
    )
    _add_ghosts(race, deal)
    return race


def _deal_afresh(race: Race, variant: Variant) -> None:
    """People who race each other get a deal that nobody has seen, since their race is rated."""
    race.deal = deal = take_or_make_deal(variant, sealed_until=timezone.now() + DEAL_LIFE)
    race.save(update_fields=["deal"])
    race.ghosts.all().delete()
    _add_ghosts(race, deal)


def _add_ghosts(race: Race, deal: Deal) -> None:
    ghosts = _ghosts_for(deal)
    for number, ghost in enumerate(ghosts, MAX_RACERS + 1):
        ghost.race, ghost.number = race, number
    Ghost.objects.bulk_create(ghosts)


def _ghosts_for(deal: Deal) -> list[Ghost]:
    """People first, since a later arrival takes the place of the last."""
    runs = list(_finished_runs(deal).order_by("-started_at")[:LATEST_RUNS])
    people = random.sample(runs, min(len(runs), FILLED_TO - 1))
    ghosts = [Ghost(game=game, timeline=timeline_of_game(game)) for game in people]
    for run in deal.machine_runs.order_by("strength")[: FILLED_TO - 1 - len(people)]:
        log = zip(run.moves, run.seconds, strict=True)
        ghosts.append(Ghost(machine=run, timeline=timeline_of(deal.rules, log)))
    return ghosts


def _finished_runs(deal: Deal) -> QuerySet[Game]:
    has_ended = Q(counted_banked=PACK_SIZE) | Q(counts_until__lte=timezone.now())
    games = deal.games.filter(has_ended, contends=True, counted_banked__gt=0, seat__isnull=False)
    return games.filter(removed=False, bot_at_close=False, player__is_active=True).defer("cards")

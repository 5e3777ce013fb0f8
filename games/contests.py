"""The life of a contest: whether it is open, what counted in it, and who is on its leaderboard.

Dailies and races follow one rule. A contest counts the moves committed before it closes, and it
ranks players as they were at that moment. Afterwards only a ruling or a deletion changes it.

Nothing has to run at the close. While a contest is open, `record_status` keeps each attempt's
`…_at_close` fields equal to its player's status. From the close on, nothing writes them.
"""

from datetime import datetime
from enum import StrEnum
from typing import TypeGuard
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.engine.cards import PACK_SIZE
from games.models import Deal, Game, Ghost, Race, Result, Seat


class Exclusion(StrEnum):
    """Why a contest does not rank an attempt."""

    REMOVED = "removed"
    BANNED = "banned"
    BOT = "bot"
    LATE_SIGN_UP = "late_sign_up"
    SECOND_ATTEMPT = "second_attempt"


# The fields of a game that hide its result. Each has one writer, so undoing one leaves the others.
HIDDEN_FROM_SEED = ("removed", "played_by_bot")
HIDDEN_FROM_RACE = ("removed", "banned_at_close")
HIDDEN_FROM_DAILY = (*HIDDEN_FROM_RACE, "bot_at_close", "guest_at_close")


# Is it open?


def is_open(deal: Deal | None) -> TypeGuard[Deal]:
    return deal is not None and deal.is_sealed


def is_final(deal: Deal | None) -> bool:
    return deal is not None and deal.sealed_until is not None and not deal.is_sealed


def sealed_deals() -> QuerySet[Deal]:
    """Those of the contests that are open or yet to come."""
    return Deal.objects.filter(sealed_until__gt=timezone.now())


def open_attempts(player: User) -> QuerySet[Game]:
    now = timezone.now()
    ended = player.seats.filter(race__ends_at__lte=now, game__isnull=False).values("game")
    return player.games.filter(topic__gt="", deal__sealed_until__gt=now).exclude(pk__in=ended)


def attempt_at(deal: Deal, player: User) -> Game | None:
    # For `first()` Postgres may walk through all games by id, if the deal is crowded.
    return next(iter(player.games.filter(deal=deal, contends=True)), None)


def unfinished_seats(player: User) -> QuerySet[Seat]:
    """In rooms that are waiting, and in races in which the player's run has yet to end."""
    seats = not_closed(player.seats.filter(gave_up=False)).exclude(game__most_banked=PACK_SIZE)
    return seats.exclude(game__counts_until__lte=timezone.now())


def is_first_on_its_deal(race: Race) -> bool:
    """Otherwise its players may have seen the cards, as a guest or from a friend."""
    return not Race.objects.filter(deal=race.deal_id, starts_at__lt=race.starts_at).exists()


def has_run(seat: Seat) -> bool:
    """Whether its player has won, given up or run out of time."""
    if seat.gave_up or seat.race.status == "over":
        return True
    return seat.game is not None and (seat.game.is_won or not is_counting(seat.game))


def close_if_finished(deal: Deal | None, only: Race | None = None) -> None:
    """Close a race early once nobody is left racing. A daily or a challenge runs its full time."""
    if not is_open(deal):
        return
    racing = _still_racing().filter(race=OuterRef("pk"))
    running = deal.races.exclude(kind=Race.Kind.CHALLENGE).exclude(ends_at__lte=timezone.now())
    if only:
        running = running.filter(pk=only.pk)
    for race_id in running.filter(~Exists(racing)).values_list("pk", flat=True):
        _close(deal, race_id)


@transaction.atomic
def _close(deal: Deal, race_id: UUID) -> None:
    # Lifting a ban takes this lock too, so the racer is either back in time or stays out.
    race = Race.objects.select_for_update().filter(pk=race_id).first()
    if race and race.starts_at and not _still_racing().filter(race=race).exists():
        close = max(timezone.now(), race.starts_at)
        if race.ends_at:
            Race.objects.filter(pk=race.pk, ends_at__gt=close).update(ends_at=close)
        else:
            Deal.objects.filter(pk=deal.pk, sealed_until__gt=close).update(sealed_until=close)
            deal.refresh_from_db(fields=["sealed_until"])


def _still_racing() -> QuerySet[Seat]:
    seats = Seat.objects.filter(gave_up=False, player__is_active=True)
    return seats.exclude(game__most_banked=PACK_SIZE)


def not_closed(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    now = timezone.now()
    has_time = Q(race__ends_at=None) | Q(race__ends_at__gt=now)
    return seats.filter(has_time, Q(race__deal=None) | Q(race__deal__sealed_until__gt=now))


# Did it count?


def deadline(game: Game) -> datetime | None:
    """When an attempt stops counting: at its contest's close, or sooner if its player gives up."""
    if game.counts_until is None:
        return None
    return min(game.counts_until, game.deal.sealed_until or game.counts_until)


def is_in_time(game: Game, committed_at: datetime) -> bool:
    if game.counts_until is None or committed_at >= game.counts_until:
        return False
    # The win that closes a race early may have exactly the closing time, so allow equality.
    return committed_at <= (game.deal.sealed_until or committed_at)


def is_counting(game: Game) -> bool:
    """Whether a move made now would count in the game's contest."""
    return game.contends and is_open(game.deal) and is_in_time(game, timezone.now())


def counted_banked(game: Game) -> int:
    """An attempt's result as a calendar or a profile shows it."""
    return 0 if game.removed else game.counted_banked


def is_late_win(game: Game) -> bool:
    return game.counted_banked < PACK_SIZE and game.is_unassisted_win and not game.removed


# Who is on it?


def status_of(player: User) -> dict[str, bool]:
    """The `…_at_close` fields of an attempt whose contest is open."""
    return {
        "guest_at_close": player.is_guest,
        "bot_at_close": player.is_bot,
        "banned_at_close": not player.is_active,
    }


def record_status(player: User) -> None:
    """Call this, under the player's lock, after a ban, a bot mark or a merge."""
    seats = not_closed(player.seats.all())
    list(
        Race.objects.filter(pk__in=seats.values("race")).order_by("created_at").select_for_update()
    )
    # Asked again under the races' locks, since one may have closed meanwhile.
    not_closed(player.seats.all()).update(banned_at_close=not player.is_active)
    status = status_of(player)
    # Taking the mark off does not turn a bot's moves into a person's.
    was_bot = True if status.pop("bot_at_close") else F("played_by_bot")
    open_attempts(player).update(**status, bot_at_close=was_bot)
    if not player.is_active:
        player.seats.filter(race__deal=None).delete()
    for deal in Deal.objects.filter(race__seats__in=seats):
        close_if_finished(deal)


def exclusion(game: Game) -> Exclusion | None:
    """Why the attempt is not ranked. None for a guest at an open daily, who can still sign up."""
    is_race = game.topic.startswith(Race.TOPIC_PREFIX)
    reasons = {
        Exclusion.REMOVED: game.removed,
        Exclusion.BANNED: game.banned_at_close,
        Exclusion.BOT: game.bot_at_close and not is_race,
        Exclusion.LATE_SIGN_UP: game.guest_at_close and not is_race and is_final(game.deal),
        Exclusion.SECOND_ATTEMPT: not game.contends,
    }
    return next((reason for reason, applies in reasons.items() if applies), None)


def may_be_listed(game: Game, *, in_contest: bool) -> bool:
    """Whether the game's result belongs on its daily's leaderboard, or else on its seed's."""
    hidden = any(getattr(game, field) for field in _hiding_fields(in_contest=in_contest))
    return _is_eligible(game.player, in_contest=in_contest) and not hidden


def listable_results(player: User, results: QuerySet[Result]) -> QuerySet[Result]:
    """Those of a player's results for which `may_be_listed` holds."""
    allowed = Q(pk__in=[])
    for in_contest in (False, True):
        if _is_eligible(player, in_contest=in_contest):
            allowed |= Q(in_contest=in_contest) & not_hidden(_hiding_fields(in_contest=in_contest))
    return results.filter(allowed)


def own_results(viewer: User, results: QuerySet[Result], *, in_contest: bool) -> QuerySet[Result]:
    """The viewer's results, including those hidden only because they are a guest or a bot."""
    fields = set(_hiding_fields(in_contest=in_contest))
    if viewer.is_guest:
        fields -= {"guest_at_close"}
    if viewer.is_bot:
        fields -= {"bot_at_close", "played_by_bot"}
    return results.filter(not_hidden(tuple(sorted(fields))), player=viewer)


def daily_rows() -> QuerySet[Result]:
    """The rows of every daily's leaderboard. A void day has none."""
    return Result.objects.filter(
        listed=True, in_contest=True, undo_free=False, hint_free=False, deal__daily__void=False
    )


def race_seats(race: Race) -> list[Seat]:
    """Those who are in a room or a race, the host first."""
    seats = race.seats.filter(player__is_active=True, banned_at_close=False)
    return list(seats.select_related("player", "game__deal"))


def race_ghosts(race: Race) -> list[Ghost]:
    ghosts = race.ghosts.select_related("game__player", "machine") if race.ends_at else []
    return [ghost for ghost in ghosts if ghost.game is None or is_public(ghost.game)]


def race_results(seats: list[Seat]) -> list[Result]:
    results = Result.objects.filter(
        not_hidden(HIDDEN_FROM_RACE),
        game__in=[seat.game_id for seat in seats],
        in_contest=True,
        undo_free=False,
    )
    return sorted(results, key=race_order)


def race_order(result: Result) -> list[int]:
    """Wins in the order of their arrival, then the rest as a daily ranks them."""
    return [0 if result.banked == PACK_SIZE else result.penalty, result.arrival]


def timed_order(*, banked: int, moves: int, seconds: float) -> list[int]:
    """For runs that were not made together: wins by their time, the rest as a daily ranks them."""
    penalty = Result.penalty_for(banked=banked, moves=moves, seconds=seconds)
    return [0 if banked == PACK_SIZE else penalty, round(1000 * seconds)]


def order_in(race: Race, result: Result) -> list[int]:
    if race.kind == Race.Kind.ROOM:
        return race_order(result)
    return timed_order(banked=result.banked, moves=result.moves, seconds=result.seconds or 0)


def is_winner_deleted(race: Race, ranked: list[Result]) -> bool:
    """No longer so once a better result is back, as when its removal is undone."""
    deleted = race.deleted_winner_order
    return deleted is not None and all(deleted < order_in(race, result) for result in ranked)


def is_decided(race: Race, best_banked: int) -> bool:
    """The first win takes a race at once, but a challenge may yet see a faster one."""
    is_won = best_banked == PACK_SIZE and race.kind != Race.Kind.CHALLENGE
    return is_won or race.status == "over"


def winning_result(race: Race, ranked: list[Result]) -> Result | None:
    """Among people. Without a win, the best result takes the race at the close."""
    if not ranked or is_winner_deleted(race, ranked):
        return None
    best = min(ranked, key=lambda result: order_in(race, result))
    return best if is_decided(race, best.banked) else None


def is_public(game: Game) -> bool:
    """Whether others may see a game's result and its replay."""
    return game.player.is_active and not game.removed


def public_games(player: User) -> QuerySet[Game]:
    """Those for which `is_public` holds."""
    return player.games.filter(removed=False, player__is_active=True)


def not_hidden(fields: tuple[str, ...]) -> Q:
    return Q(**{f"game__{field}": False for field in fields})


def _hiding_fields(*, in_contest: bool) -> tuple[str, ...]:
    return HIDDEN_FROM_DAILY if in_contest else HIDDEN_FROM_SEED


def _is_eligible(player: User, *, in_contest: bool) -> bool:
    # Becoming a bot does not take a player off the dailies that have closed.
    return player.is_active and not player.is_guest if in_contest else player.is_ranked

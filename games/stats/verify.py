"""Checks all that is stored about a player against their logs, and can put it right."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import User
from games.engine.variants import VARIANTS
from games.models import Game, Result
from games.play.access import lock_player
from games.play.rebuild import BrokenLog, replay_log
from games.play.results import listing_errors, relist
from games.stats.summary import continued, work_out_summary


class Fault(NamedTuple):
    description: str
    """It names no card and no seed, since the game may be sealed."""
    repair: Callable[[], object] | None


Check = Callable[[User], Iterator[Fault]]


def audit_game(player: User, game_id: UUID, *, repair: bool) -> list[Fault]:
    return run_check(partial(_check_game, game_id=game_id), player, repair=repair)


def audit_listings_and_statistics(player: User, *, repair: bool) -> list[Fault]:
    """Listings and statistics. They follow from the player's games, so audit those first."""
    return [
        *run_check(_check_listings, player, repair=repair),
        *run_check(_check_statistics, player, repair=repair),
    ]


def run_check(check: Check, player: User, *, repair: bool) -> list[Fault]:
    """Checks without a lock, then confirms any fault under the lock, in case a move was landing."""
    if not any(check(player)):
        return []
    with transaction.atomic():
        try:
            faults = list(check(lock_player(player.pk)))
        except User.DoesNotExist:
            return []
        for fault in faults:
            if repair and fault.repair:
                fault.repair()
    return faults


def _check_game(player: User, game_id: UUID) -> Iterator[Fault]:
    game = player.games.select_related("deal").filter(pk=game_id).first()
    if game is None:
        return
    log = list(game.entries.all())
    try:
        replayed = replay_log(game, log)
    except BrokenLog as error:
        why = "It is sealed, so no more is shown." if game.is_sealed else error
        yield Fault(f"Game {game_id}: its log is broken. {why}", repair=None)
        return

    if len(log) < game.seq:
        # Rewinding the game would hide that acknowledged moves are gone.
        yield Fault(f"Game {game_id}: its log has {len(log)} of its {game.seq} moves.", repair=None)
        return

    right = {name: getattr(replayed.game, name) for name in Game.FROM_LOG}
    # Hints shown since the last move are not in the log, so the game's count may be higher.
    right["hints"] = max([game.hints, *(entry.hints or 0 for entry in log)])
    right["hints_counted_to"] = min(game.hints_counted_to, len(log))
    if wrong := [name for name, value in right.items() if getattr(game, name) != value]:
        yield Fault(
            f"Game {game_id}: its log disagrees with its {', '.join(wrong)}.",
            partial(Game.objects.filter(pk=game_id).update, **right),
        )
    if set(map(_figures, game.results.all())) != set(map(_figures, replayed.results)):
        yield Fault(
            f"Game {game_id}: its log disagrees with its results.",
            partial(_replace_results, game, replayed.results),
        )


def _figures(result: Result) -> tuple[object, ...]:
    return *result.place, *(getattr(result, name) for name in Result.FIGURES)


def _replace_results(game: Game, results: list[Result]) -> None:
    game.results.all().delete()
    Result.objects.bulk_create(results)
    relist(game.player, game.player.results.filter(deal=game.deal))


def _check_listings(player: User) -> Iterator[Fault]:
    results = player.results.all()
    if any(listing_errors(player, results)):
        yield Fault(
            f"Player {player.pk}: the wrong results are listed.", partial(relist, player, results)
        )


def _check_statistics(player: User) -> Iterator[Fault]:
    for stored in player.statistics.all():
        variant = VARIANTS[stored.variant]
        shown = stored.summary if stored.is_current else continued(stored, player, variant)
        if shown is not None and shown != work_out_summary(player, variant):
            yield Fault(
                f"Player {player.pk}: their games disagree with their {stored.variant} statistics.",
                stored.delete,
            )

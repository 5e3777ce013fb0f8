from datetime import datetime, timedelta
from typing import cast
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from games.engine.cards import PACK_SIZE
from games.engine.variants import Variant
from games.models import Game, Statistics
from games.play.access import lock_player
from games.play.visible import timestamp
from games.stats.tally import EMPTY_TALLY, Outcome, Tally, tally

RECENT_GAMES = 200
_COLUMNS = (
    "pk",
    "origin",
    "started_at",
    "removed",
    "assisted_from",
    "most_banked",
    "seq",
    "undos",
    "seconds",
)


class Summary(Tally):
    win_rate: float | None
    average_seconds: float | None
    earlier: Tally
    """The tally of the games before `recent`."""
    recent: list[Outcome]


def summary(player: User | None, variant: Variant) -> Summary:
    if player is None:
        return summarise([])
    rows = player.statistics.filter(variant=variant.id)
    if stored := rows.filter(is_current=True).first():
        return cast(Summary, stored.summary)
    with transaction.atomic():
        # Under the lock, no win can land between reading the games and storing their summary.
        lock_player(player.pk)
        fresh = continued(rows.first(), player, variant) or work_out_summary(player, variant)
        fields = {"summary": fresh, "is_current": True, "recent_from": _recent_from(fresh, player)}
        Statistics.objects.bulk_create(
            [Statistics(player=player, variant=variant.id, **fields)],
            update_conflicts=True,
            update_fields=list(fields),
            unique_fields=["player", "variant"],
        )
    return fresh


def work_out_summary(player: User, variant: Variant) -> Summary:
    return summarise(_outcomes(_played(player, variant)))


def _played(player: User, variant: Variant) -> QuerySet[Game]:
    return player.games.filter(deal__variant=variant.id, seq__gt=0)


def continued(stored: Statistics | None, player: User, variant: Variant) -> Summary | None:
    """Reads only the recent games. None if one is a fork that counts with an earlier game."""
    if stored is None or stored.recent_from is None:
        return None
    recent = _played(player, variant).filter(started_at__gte=stored.recent_from)
    origins = [origin or pk for pk, origin in recent.values_list("pk", "origin")]
    relatives = _played(player, variant).filter(Q(pk__in=origins) | Q(origin__in=origins))
    if relatives.filter(started_at__lt=stored.recent_from).exists():
        return None
    return summarise(_outcomes(recent), stored.summary["earlier"])


def _recent_from(fresh: Summary, player: User) -> datetime | None:
    """None if there are no earlier games, or one began in the same millisecond as this."""
    if not fresh["earlier"]["played"]:
        return None
    moment = datetime.fromisoformat(fresh["recent"][0]["started_at"])
    together = player.games.filter(started_at__range=(moment, moment + timedelta(milliseconds=1)))
    return moment if together.count() == 1 else None


def summarise(outcomes: list[Outcome], before: Tally = EMPTY_TALLY) -> Summary:
    earlier = tally(before, outcomes[:-RECENT_GAMES], ends_with_latest=False)
    recent = outcomes[-RECENT_GAMES:]
    total = tally(earlier, recent, ends_with_latest=True)
    timed = total["timed_wins"]
    return {
        **total,
        "win_rate": total["won"] / total["played"] if total["played"] else None,
        "average_seconds": total["total_seconds"] / timed if timed else None,
        "earlier": earlier,
        "recent": recent,
    }


def _outcomes(games: QuerySet[Game]) -> list[Outcome]:
    """A game and its forks count once: from the first start, and as their shortest win."""
    families: dict[UUID, Outcome] = {}
    for game in games.order_by("started_at", "pk").values_list(*_COLUMNS, named=True):
        family = game.origin or game.pk
        outcome = families.setdefault(family, _unwon(family, timestamp(game.started_at)))
        if game.most_banked < PACK_SIZE:
            continue
        if game.removed:
            outcome["removed"].append(str(game.pk))
        # Asking the solver after the win does not make the win assisted.
        elif game.assisted_from is not None and game.assisted_from < game.seq:
            outcome["won_assisted"] = True
        elif not outcome["won"] or game.seq < outcome["moves"]:
            outcome.update(
                {"won": True, "moves": game.seq, "undos": game.undos, "seconds": game.seconds}
            )
    return list(families.values())


def _unwon(game_id: UUID, started_at: str) -> Outcome:
    return Outcome(
        id=str(game_id),
        started_at=started_at,
        won=False,
        won_assisted=False,
        moves=0,
        undos=0,
        seconds=None,
        removed=[],
    )

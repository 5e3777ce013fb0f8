from typing import cast
from uuid import UUID

from django.db import transaction

from accounts.models import User
from games.engine.cards import PACK_SIZE
from games.engine.variants import Variant
from games.models import Statistics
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
    if stored := player.statistics.filter(variant=variant.id).first():
        return cast(Summary, stored.summary)
    with transaction.atomic():
        # Under the lock, no win can land between reading the games and storing their summary.
        lock_player(player.pk)
        fresh = work_out_summary(player, variant)
        Statistics.objects.update_or_create(
            player=player, variant=variant.id, defaults={"summary": fresh}
        )
    return fresh


def work_out_summary(player: User, variant: Variant) -> Summary:
    return summarise(_outcomes(player, variant))


def summarise(outcomes: list[Outcome]) -> Summary:
    earlier = tally(EMPTY_TALLY, outcomes[:-RECENT_GAMES], ends_with_latest=False)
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


def _outcomes(player: User, variant: Variant) -> list[Outcome]:
    """A game and its forks count once: from the first start, and as their shortest win."""
    games = player.games.filter(deal__variant=variant.id, seq__gt=0).order_by("started_at", "pk")
    families: dict[UUID, Outcome] = {}
    for game in games.values_list(*_COLUMNS, named=True):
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

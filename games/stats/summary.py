from typing import cast
from uuid import UUID

from django.db import transaction

from accounts.models import User
from games.engine.cards import PACK_SIZE
from games.engine.variants import Variant
from games.models import Statistics
from games.play.access import lock_player
from games.play.visible import timestamp
from games.stats.tally import NOTHING, Outcome, Tally, tally

RECENT_GAMES = 200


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
    earlier = tally(NOTHING, outcomes[:-RECENT_GAMES], ends_with_latest=False)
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
    for (
        pk,
        origin,
        started_at,
        most_banked,
        moves,
        undos,
        seconds,
        assisted_from,
    ) in games.values_list(
        "pk", "origin", "started_at", "most_banked", "seq", "undos", "seconds", "assisted_from"
    ):
        outcome = families.setdefault(origin or pk, _unwon(origin or pk, timestamp(started_at)))
        if most_banked < PACK_SIZE:
            continue
        # Reviewing a win does not take it away.
        if assisted_from is not None and assisted_from < moves:
            outcome["won_assisted"] = True
        elif not outcome["won"] or moves < outcome["moves"]:
            outcome.update({"won": True, "moves": moves, "undos": undos, "seconds": seconds})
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
    )

"""Works out the fields of the last migration for the games and races that are already stored."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce, Least
from django.utils import timezone

from games.engine.position import opening
from games.engine.variants import VARIANTS


def count_moves_in_time(apps: Any, schema_editor: Any) -> None:
    attempts = apps.get_model("games", "Game").objects.filter(counts_until__isnull=False)
    attempts.update(counted_moves=F("seq"), counted_banked=F("most_banked"))
    dated = attempts.annotate(
        deadline=Least("counts_until", Coalesce("deal__sealed_until", "counts_until"))
    )
    late = _last_entry(apps).filter(committed_at__gte=OuterRef("deadline"))
    for pk in list(dated.filter(Exists(late)).values_list("pk", flat=True)):
        game = dated.select_related("deal").get(pk=pk)
        attempts.filter(pk=pk).update(**_figures_at_deadline(game))


def _figures_at_deadline(game: Any) -> dict[str, int]:
    first = opening(VARIANTS[game.deal.variant], game.deal.seed)
    standing: list[str] = []
    moves = banked = most_banked = 0
    for move, committed_at in game.entries.order_by("number").values_list("move", "committed_at"):
        if committed_at >= game.deadline:
            break
        moves += 1
        if move != "undo":
            standing.append(move)
            banked += move.endswith("*")
        elif standing:
            banked -= standing.pop().endswith("*")
        most_banked = max(most_banked, banked)
    stock = max(0, len(first.stock) - standing.count("deal") * len(first.columns))
    return {"counted_moves": moves, "counted_banked": most_banked, "counted_stock": stock}


def link_seats(apps: Any, schema_editor: Any) -> None:
    Game, Race, Seat = (apps.get_model("games", name) for name in ("Game", "Race", "Seat"))
    deal = Race.objects.filter(pk=OuterRef(OuterRef("race"))).values("deal")
    attempt = Game.objects.filter(player=OuterRef("player"), deal=Subquery(deal), contends=True)
    Seat.objects.update(game=Subquery(attempt.values("pk")))
    Seat.objects.filter(race__deal=None, player__is_active=False).delete()
    # Earlier rematches numbered their guests afresh, so each race starts a series of its own.
    Race.objects.update(series=F("pk"))


def separate_reasons(apps: Any, schema_editor: Any) -> None:
    Game, Ruling, Seat = (apps.get_model("games", name) for name in ("Game", "Ruling", "Seat"))
    attempts = Game.objects.filter(topic__gt="")
    rulings = Ruling.objects.filter(undone_at=None)

    # `removed` also stood for "played by a bot". Only a moderator's removal has a ruling.
    ruled = rulings.filter(kind="removal", game=OuterRef("pk"))
    Game.objects.filter(~Exists(ruled), removed=True).update(removed=False, played_by_bot=True)
    as_bot = _last_entry(apps).filter(committed_at__gte=OuterRef("player__bot_since"))
    Game.objects.filter(Exists(as_bot), player__bot_since__isnull=False).update(played_by_bot=True)
    was_bot = Q(played_by_bot=True, player__bot_since=None)
    attempts.filter(was_bot | Q(deal__sealed_until__gt=F("player__bot_since"))).update(
        bot_at_close=True
    )

    own_attempt = attempts.filter(player=OuterRef("player"), deal=OuterRef("deal"), contends=True)
    signed_up_late = Q(~Exists(own_attempt), topic__startswith="daily.")
    attempts.filter(Q(player__is_guest=True) | signed_up_late).update(guest_at_close=True)

    ban = rulings.filter(kind="ban", player=OuterRef("player")).values("made_at")[:1]
    banned_at = Coalesce(Subquery(ban), timezone.now())
    attempts.filter(player__is_active=False, deal__sealed_until__gt=banned_at).update(
        banned_at_close=True
    )
    Seat.objects.filter(player__is_active=False, race__deal__sealed_until__gt=banned_at).update(
        banned_at_close=True
    )


def relist_contest_results(apps: Any, schema_editor: Any) -> None:
    """A contest that closed before its player became a bot keeps their row."""
    apps.get_model("games", "Result").objects.filter(
        in_contest=True,
        player__bot_since__isnull=False,
        player__is_active=True,
        game__removed=False,
        game__bot_at_close=False,
    ).update(listed=True)


def reopen_flags(apps: Any, schema_editor: Any) -> None:
    """Undoing a ruling used to leave the flags that it had upheld as they were."""
    rulings = apps.get_model("games", "Ruling").objects.filter(undone_at=None)
    removal = rulings.filter(kind="removal", game=OuterRef("game"))
    upheld = apps.get_model("games", "Flag").objects.filter(verdict="upheld")
    upheld.filter(~Exists(removal), game__player__is_active=True).update(verdict="open")


def forget_statistics(apps: Any, schema_editor: Any) -> None:
    """They counted removed wins. Each is worked out again when it is next read."""
    apps.get_model("games", "Statistics").objects.all().delete()


def _last_entry(apps: Any) -> Any:
    entries = apps.get_model("games", "Entry").objects
    return entries.filter(game=OuterRef("pk"), number=OuterRef("seq"))


STEPS = [
    count_moves_in_time,
    link_seats,
    separate_reasons,
    relist_contest_results,
    reopen_flags,
    forget_statistics,
]


class Migration(migrations.Migration):
    dependencies = [("games", "0004_contest_lifecycle")]

    operations = [migrations.RunPython(step, migrations.RunPython.noop) for step in STEPS]

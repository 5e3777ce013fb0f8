"""Works out the fields of the last migration for the games and races that are already stored."""

from collections.abc import Callable
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone

from games.engine.position import opening
from games.engine.variants import VARIANTS

# Gives a model's rows, by its name, in the database that is being migrated.
Rows = Callable[[str], Any]


def count_moves_in_time(rows: Rows) -> None:
    attempts = rows("Game").filter(counts_until__isnull=False)
    attempts.update(counted_moves=F("seq"), counted_banked=F("most_banked"))
    dated = attempts.annotate(close=Coalesce("deal__sealed_until", "counts_until"))
    late = _last_entry(rows).filter(
        Q(committed_at__gte=OuterRef("counts_until")) | Q(committed_at__gt=OuterRef("close"))
    )
    for pk in list(dated.filter(Exists(late)).values_list("pk", flat=True)):
        game = dated.select_related("deal").get(pk=pk)
        attempts.filter(pk=pk).update(**_figures_at_deadline(game))


def _figures_at_deadline(game: Any) -> dict[str, int]:
    first = opening(VARIANTS[game.deal.variant], game.deal.seed)
    unreversed: list[str] = []
    moves = banked = most_banked = 0
    for move, committed_at in game.entries.order_by("number").values_list("move", "committed_at"):
        if committed_at >= game.counts_until or committed_at > game.close:
            break
        moves += 1
        if move != "undo":
            unreversed.append(move)
            banked += move.endswith("*")
        elif unreversed:
            banked -= unreversed.pop().endswith("*")
        most_banked = max(most_banked, banked)
    stock = max(0, len(first.stock) - unreversed.count("deal") * len(first.columns))
    return {"counted_moves": moves, "counted_banked": most_banked, "counted_stock": stock}


def link_seats(rows: Rows) -> None:
    deal = rows("Race").filter(pk=OuterRef(OuterRef("race"))).values("deal")
    attempt = rows("Game").filter(player=OuterRef("player"), deal=Subquery(deal), contends=True)
    rows("Seat").update(game=Subquery(attempt.values("pk")))
    rows("Seat").filter(race__deal=None, player__is_active=False).delete()
    # Earlier rematches numbered their guests afresh, so each race starts a series of its own.
    rows("Race").update(series=F("pk"))


def separate_bots(rows: Rows) -> None:
    """`removed` also stood for "played by a bot". Only a moderator's removal has a ruling."""
    games, attempts = rows("Game"), rows("Game").filter(topic__gt="")
    removal = rows("Ruling").filter(kind="removal", undone_at=None, game=OuterRef("pk"))
    attempts.filter(~Exists(removal), removed=True).update(bot_at_close=True)
    games.filter(~Exists(removal), removed=True).update(removed=False, played_by_bot=True)
    as_bot = _last_entry(rows).filter(committed_at__gte=OuterRef("player__bot_since"))
    games.filter(Exists(as_bot), player__bot_since__isnull=False).update(played_by_bot=True)
    attempts.filter(deal__sealed_until__gt=F("player__bot_since")).update(bot_at_close=True)


def note_guests(rows: Rows) -> None:
    attempts = rows("Game").filter(topic__gt="")
    own_attempt = attempts.filter(player=OuterRef("player"), deal=OuterRef("deal"), contends=True)
    signed_up_late = Q(~Exists(own_attempt), topic__startswith="daily.")
    attempts.filter(Q(player__is_guest=True) | signed_up_late).update(guest_at_close=True)


def note_bans(rows: Rows) -> None:
    """Also those that have been lifted since: the release let such a player back in."""
    bans = rows("Ruling").filter(kind="ban", player=OuterRef("player"))
    for entrants, close in [
        (rows("Game").filter(topic__gt=""), "deal__sealed_until"),
        (rows("Seat"), "race__deal__sealed_until"),
    ]:
        in_force = bans.filter(
            Q(undone_at=None) | Q(undone_at__gt=OuterRef(close)), made_at__lt=OuterRef(close)
        )
        # An account can be deactivated with no ruling, and then nothing says since when.
        is_still_open = Q(player__is_active=False, **{f"{close}__gt": timezone.now()})
        entrants.filter(Q(Exists(in_force)) | is_still_open).update(banned_at_close=True)


def relist_contest_results(rows: Rows) -> None:
    results = rows("Result").filter(in_contest=True)
    # A contest that closed before its player became a bot keeps their row.
    results.filter(
        player__bot_since__isnull=False,
        player__is_active=True,
        game__removed=False,
        game__bot_at_close=False,
    ).update(listed=True)
    results.filter(game__banned_at_close=True).update(listed=False)


def reopen_flags(rows: Rows) -> None:
    """Undoing a ruling used to leave the flags that it had upheld as they were."""
    removal = rows("Ruling").filter(kind="removal", undone_at=None, game=OuterRef("game"))
    upheld = rows("Flag").filter(verdict="upheld")
    upheld.filter(~Exists(removal), game__player__is_active=True).update(verdict="open")


def forget_statistics(rows: Rows) -> None:
    """They counted removed wins. Each is worked out again when it is next read."""
    rows("Statistics").delete()


def _last_entry(rows: Rows) -> Any:
    return rows("Entry").filter(game=OuterRef("pk"), number=OuterRef("seq"))


def fill(apps: Any, schema_editor: Any) -> None:
    def rows(model: str) -> Any:
        # A restore migrates a copy of the backup, which is not the default database.
        return apps.get_model("games", model).objects.using(schema_editor.connection.alias)

    count_moves_in_time(rows)
    link_seats(rows)
    separate_bots(rows)
    note_guests(rows)
    note_bans(rows)
    relist_contest_results(rows)
    reopen_flags(rows)
    forget_statistics(rows)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_contest_lifecycle")]

    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]

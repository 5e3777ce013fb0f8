from django.db.models import F, QuerySet

from accounts.models import User
from games.models import Game, Result
from games.play import pushes
from games.play.draft import Peak

FIGURES = ["banked", "moves", "undos", "seconds", "penalty", "arrival"]


def record_results(game: Game, peaks: list[Peak]) -> None:
    """Raise a game's results to the peaks that it has just reached."""
    if not peaks:
        return
    before_undo = [peak for peak in peaks if peak.undos == 0]
    latest = {False: peaks[-1]} | ({True: before_undo[-1]} if before_undo else {})
    in_time = game.counts_until is not None and peaks[-1].entry.committed_at < game.counts_until
    Result.objects.bulk_create(
        [
            _result(game, peak, in_contest=in_contest, undo_free=undo_free)
            for undo_free, peak in latest.items()
            for in_contest in ((False, True) if game.contends and in_time else (False,))
        ],
        update_conflicts=True,
        unique_fields=["game", "in_contest", "undo_free"],
        update_fields=FIGURES,
    )
    if not game.player.is_guest:
        relist(game.player, game.player.results.filter(deal=game.deal))
        pushes.leaderboards_changed(game)


def relist(player: User, results: QuerySet[Result]) -> None:
    """Mark a locked player's best on each leaderboard. Pass all their results on each deal."""
    rows = results.annotate(removed=F("game__removed")).order_by(*Result.BEST_FIRST)
    listed: set[int] = set()
    best: dict[tuple[object, ...], int] = {}
    for pk, is_listed, removed, *leaderboard in rows.values_list(
        "pk", "listed", "removed", "deal", "in_contest", "undo_free"
    ):
        if is_listed:
            listed.add(pk)
        if player.is_ranked and not removed:
            best.setdefault(tuple(leaderboard), pk)
    # In this order, since a player never has two rows on one leaderboard.
    Result.objects.filter(pk__in=listed - set(best.values())).update(listed=False)
    Result.objects.filter(pk__in=set(best.values()) - listed).update(listed=True)


def relist_games(player: User, games: QuerySet[Game]) -> None:
    """Bring the leaderboards up to date after these games changed hands or standing."""
    relist(player, player.results.filter(deal__in=games.values("deal")))
    for game in games.filter(most_banked__gt=0).select_related("deal").defer("cards"):
        pushes.leaderboards_changed(game)


def _result(game: Game, peak: Peak, *, in_contest: bool, undo_free: bool) -> Result:
    moves, seconds = peak.entry.number, peak.entry.seconds if in_contest else None
    return Result(
        game=game,
        player=game.player,
        deal=game.deal,
        in_contest=in_contest,
        undo_free=undo_free,
        banked=peak.banked,
        moves=moves,
        undos=peak.undos,
        seconds=seconds,
        penalty=Result.penalty_for(banked=peak.banked, moves=moves, seconds=seconds),
        arrival=peak.entry.pk,
    )

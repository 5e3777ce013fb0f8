from collections.abc import Sequence

from django.db.models import QuerySet

from accounts.models import User
from games import contests
from games.db import queries
from games.models import Game, Result
from games.play.apply_moves import Draft, Peak
from games.realtime import pushes


def results_at(game: Game, peaks: Sequence[Peak]) -> list[Result]:
    """One result for each leaderboard: the last of these peaks that counts on it."""
    latest: dict[tuple[bool, bool, bool], Peak] = {}
    for peak in peaks:
        if game.assisted_from is not None and peak.entry.number > game.assisted_from:
            break
        in_time = contests.is_in_time(game, peak.entry.committed_at)
        for in_contest in (False, True) if game.contends and in_time else (False,):
            latest[in_contest, False, False] = peak
            if peak.undos == 0:
                latest[in_contest, True, False] = peak
                if _all_hints_counted(game, peak) and not peak.entry.hints:
                    latest[in_contest, True, True] = peak
    return [
        _result(game, peak, in_contest=in_contest, undo_free=undo_free, hint_free=hint_free)
        for (in_contest, undo_free, hint_free), peak in latest.items()
    ]


def _all_hints_counted(game: Game, peak: Peak) -> bool:
    return peak.entry.number <= game.hints_counted_to


def record_results(drafts: Sequence[Draft], rivals: list[Result] | None = None) -> None:
    """Stores each game's new best results. Every game must belong to a different player.

    Pass the games' `listed_rivals` if they are at hand.
    """
    if rivals is None:
        rivals = queries.listed_rivals([draft.game.pk for draft in drafts])
    results: list[Result] = []
    for draft in drafts:
        reached = new_results(draft)
        if any(result.listed for result in reached):
            pushes.leaderboards_changed(draft.game)
        results += reached
    if beaten := settle_with_rivals([result for result in results if result.listed], rivals):
        Result.objects.filter(pk__in=beaten).update(listed=False)
    queries.upsert_results(results)


def new_results(draft: Draft) -> list[Result]:
    """Each is marked as listed if it may be, whatever the player's other games have reached."""
    reached = results_at(draft.game, draft.peaks) if draft.peaks else []
    for result in reached:
        result.listed = contests.may_be_listed(draft.game, in_contest=result.in_contest)
    return reached


def settle_with_rivals(claims: list[Result], rivals: list[Result]) -> list[int]:
    """Of a new result and its player's listed one from another game, only the better is listed.

    It unlists the claims that lose, and returns the ids of the rivals that do.
    """
    by_place = {claim.place: claim for claim in claims} if rivals else {}
    beaten = []
    for holder in rivals:
        claim = by_place.get(holder.place)
        # A player's second batch in a group has the first one's game among its rivals.
        if claim and claim.game_id != holder.game_id:
            # At equal penalties the holder arrived first.
            claim.listed = claim.penalty < holder.penalty
            if claim.listed:
                beaten.append(holder.pk)
    return beaten


def listing_errors(player: User, results: QuerySet[Result]) -> tuple[set[int], set[int]]:
    """The results that are listed and should not be, and those that should be and are not."""
    listed = set(results.filter(listed=True).values_list("pk", flat=True))
    listable = contests.listable_results(player, results).order_by(*Result.BEST_FIRST)
    best: dict[tuple[object, ...], int] = {}
    for pk, *leaderboard in listable.values_list("pk", "deal", *Result.LEADERBOARD):
        best.setdefault(tuple(leaderboard), pk)
    return listed - set(best.values()), set(best.values()) - listed


def relist(player: User, results: QuerySet[Result]) -> None:
    """Mark a locked player's best on each leaderboard. Pass all their results on each deal."""
    surplus, missing = listing_errors(player, results)
    # In this order, since a player never has two rows on one leaderboard.
    Result.objects.filter(pk__in=surplus).update(listed=False)
    Result.objects.filter(pk__in=missing).update(listed=True)


def relist_games(player: User, games: QuerySet[Game]) -> None:
    """Updates the leaderboards after these games changed owner, or were hidden or restored."""
    relist(player, player.results.filter(deal__in=games.values("deal")))
    for game in games.filter(most_banked__gt=0).select_related("deal").defer("cards"):
        pushes.leaderboards_changed(game)
    pushes.racer_changed(player)


def _result(
    game: Game, peak: Peak, *, in_contest: bool, undo_free: bool, hint_free: bool
) -> Result:
    moves, seconds = peak.entry.number, peak.entry.seconds if in_contest else None
    return Result(
        game_id=game.pk,
        player_id=game.player_id,
        deal_id=game.deal_id,
        in_contest=in_contest,
        undo_free=undo_free,
        hint_free=hint_free,
        banked=peak.banked,
        moves=moves,
        undos=peak.undos,
        hints=peak.entry.hints or 0,
        all_hints_counted=_all_hints_counted(game, peak),
        seconds=seconds,
        penalty=Result.penalty_for(banked=peak.banked, moves=moves, seconds=seconds),
        arrival=peak.entry.pk,
    )

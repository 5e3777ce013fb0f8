"""The screen to which a daily leads: how the player did, beside everybody and the machines."""

from datetime import date
from itertools import pairwise
from typing import Annotated, TypedDict

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.daily.attendance import attendance
from games.daily.days import ranked_deal
from games.engine.cards import KING, PACK_SIZE
from games.machines.runs import runs_on
from games.models import Deal, Game, MachineRun, Result
from games.play.comparison import Comparison, compare, counted_line
from games.play.refusals import NotFound, Sealed
from games.rankings import LeaderboardRow, leaderboard
from games.ranks.counting import RankPoint, leaderboard_key, rows_ahead

NOT_PLAYED = _("You have not played this daily.")


class MachineResult(TypedDict):
    strength: int
    banked: int
    moves: Annotated[int, "When they were first banked."]


class DailySummary(TypedDict):
    me: Annotated[LeaderboardRow | None, "Null if no card of the caller's counts."]
    players: Annotated[int, "On the leaderboard, and the caller."]
    beaten: Annotated[float | None, "The share of the others who are behind the caller."]
    streak: int
    machines: list[MachineResult]
    spread: Annotated[list[int], "Players with 0 to 12 cards, 13 to 25, and so on; then wins."]
    leader: Annotated[str | None, "Null if that is the caller, or nobody."]


def daily_summary(day: date, player: User | None) -> DailySummary:
    deal, _attempt = _played(day, player)
    board = leaderboard(deal, in_contest=True, viewer=player)
    me, spread = board["me"], _spread(deal)
    if me and contests.daily_rows().filter(deal=deal, player=player).exists():
        spread[me["banked"] // KING] -= 1
    rivals = sum(spread)
    if me:
        spread[me["banked"] // KING] += 1
    first = board["results"][0]["player"] if board["results"] else None
    return {
        "me": me,
        "players": sum(spread),
        "beaten": (rivals + 1 - me["rank"]) / rivals if me and rivals else None,
        "streak": attendance(player)["current_streak"],
        "machines": list(map(_machine_result, runs_on(deal))),
        "spread": spread,
        "leader": None if player and first == player.name else first,
    }


def _spread(deal: Deal) -> list[int]:
    key = leaderboard_key(deal.pk, in_contest=True)
    floors = range(0, PACK_SIZE + 1, KING)
    penalties = (Result.penalty_for(banked=floor - 1, moves=0, seconds=None) for floor in floors)
    at_least = rows_ahead([RankPoint(key, penalty) for penalty in penalties])
    return [count - better for count, better in pairwise([*at_least, 0])]


def compare_with_winner(day: date, player: User | None) -> Comparison:
    deal, attempt = _played(day, player)
    if deal.is_sealed:
        raise Sealed(_("This deal is still sealed. Its replays open when it closes."))
    first = contests.daily_rows().filter(deal=deal).order_by(*Result.BEST_FIRST).first()
    if first is None:
        raise NotFound(_("Nobody is on this daily's leaderboard."))
    return compare(deal, counted_line(attempt), counted_line(first.game))


def _played(day: date, player: User | None) -> tuple[Deal, Game]:
    deal = ranked_deal(day)
    if deal and player and (attempt := contests.attempt_at(deal, player)):
        return deal, attempt
    raise NotFound(NOT_PLAYED)


def _machine_result(run: MachineRun) -> MachineResult:
    banks = [number for number, move in enumerate(run.moves, 1) if move.endswith("*")]
    return {"strength": run.strength, "banked": len(banks), "moves": max(banks, default=0)}

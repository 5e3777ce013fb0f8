from django.db.models import IntegerField, Q, Value
from django.db.models.functions import Least

from accounts.models import User
from games import contests
from games.engine.cards import PACK_SIZE
from games.models import Race, Result, Statistics
from games.play.results import relist_games
from games.puzzles.merge import merge_puzzles
from games.review.reports.own_mistakes import merge_corrections


def merge_games(*, guest: User, account: User) -> None:
    """Move all that a guest has played into an account. The caller holds both players' locks."""
    # The instance that signed in was read before the lock was taken.
    account = User.objects.get(pk=account.pk)
    _fill_unused_seats(guest, account)
    _drop_second_attempts(guest, account)
    moved = list(guest.games.values_list("pk", flat=True))
    guest.games.update(player=account)
    guest.results.update(player=account)
    guest.coach_reports.update(player=account)
    guest.seats.update(player=account)
    guest.rulings.update(player=account)
    merge_puzzles(guest=guest, account=account)
    merge_corrections(guest=guest, account=account)
    Statistics.objects.filter(player__in=[guest, account]).delete()
    contests.record_status(account)
    relist_games(account, account.games.filter(pk__in=moved))


def _fill_unused_seats(guest: User, account: User) -> None:
    """A guest's run of a challenge becomes the account's, if that has yet to run."""
    unused = contests.not_closed(
        account.seats.filter(race__kind=Race.Kind.CHALLENGE, game=None, gave_up=False)
    )
    for seat in guest.seats.filter(race__in=unused.values("race"), game__isnull=False):
        seat.delete()
        # The lower number stays, since the lowest is the host's.
        number = Least("number", Value(seat.number), output_field=IntegerField())
        unused.filter(race=seat.race_id).update(
            game=seat.game_id, gave_up=seat.gave_up, number=number
        )


def _drop_second_attempts(guest: User, account: User) -> None:
    """Where both entered one contest, only the account's attempt stays ranked.

    A race keeps the guest's seat if it has closed or the guest has won it.
    """
    shared = guest.seats.filter(race__in=account.seats.values("race"))
    unsettled = contests.not_closed(shared).exclude(game__counted_banked=PACK_SIZE)
    own_dailies = account.games.filter(contends=True, deal__daily__isnull=False).values("deal")
    second = guest.games.filter(Q(deal__in=own_dailies) | Q(seat__in=unsettled))
    Result.objects.filter(game__in=second, in_contest=True).delete()
    second.update(contends=False)
    unsettled.delete()
    shared.update(is_second=True)

from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models import Result, Statistics
from games.play.results import relist_games


def merge_games(*, guest: User, account: User) -> None:
    """Move all that a guest has played into an account. The caller holds both players' locks."""
    # An account's own attempt stands, and a closed daily takes no new names.
    own_attempts = account.games.filter(contends=True).values("deal")
    closed_daily = Q(deal__daily__isnull=False, counts_until__lte=timezone.now())
    in_own_race = Q(deal__race__in=account.seats.values("race"))
    outranked = guest.games.filter(Q(deal__in=own_attempts) | closed_daily | in_own_race)
    Result.objects.filter(game__in=outranked, in_contest=True).delete()
    outranked.update(contends=False)

    moved = list(guest.games.values_list("pk", flat=True))
    guest.games.update(player=account)
    guest.results.update(player=account)
    guest.seats.filter(race__in=account.seats.values("race")).delete()
    guest.seats.update(player=account)
    guest.rulings.update(player=account)
    Statistics.objects.filter(player__in=[guest, account]).delete()
    relist_games(account, account.games.filter(pk__in=moved))

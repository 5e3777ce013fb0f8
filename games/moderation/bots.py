from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games import contests
from games.play.access import lock_player
from games.play.results import relist_games


@transaction.atomic
def set_bot(account: User, *, is_bot: bool) -> None:
    """Marks or unmarks a bot. Games that it moves in stay off the leaderboards permanently."""
    account = lock_player(account.pk)
    if account.is_bot == is_bot:
        return
    account.bot_since = timezone.now() if is_bot else None
    account.save(update_fields=["bot_since"])
    contests.record_status(account)
    relist_games(account, account.games.all())


def bots_among(names: Iterable[str | None]) -> set[str]:
    bots = User.objects.filter(username__in=list(names), bot_since__isnull=False)
    return set(bots.values_list("username", flat=True))

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import access_ended, guest_claimed
from games.players.merge import merge_games
from games.realtime import pushes


@receiver(guest_claimed)
def on_guest_claimed(guest: User, account: User, **kwargs: Any) -> None:
    merge_games(guest=guest, account=account)


@receiver(access_ended)
def on_access_ended(player: User, **kwargs: Any) -> None:
    pushes.recheck_access(player)

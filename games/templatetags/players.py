"""What the account pages say about a player's games. `accounts` itself knows nothing of games."""

from typing import NamedTuple

from django import template
from django.db.models import Q
from django.http import HttpRequest
from django.utils import timezone

from accounts.models import User
from accounts.sessions import find_guest
from games.models import Ruling
from games.players.rulings import standing

register = template.Library()


class GuestGames(NamedTuple):
    played: int = 0
    in_open_daily: bool = False
    in_closed_daily: bool = False
    in_race: bool = False


@register.simple_tag
def guest_games(request: HttpRequest) -> GuestGames:
    """What signing in or up would take into the account."""
    guest = find_guest(request.session)
    if guest is None:
        return GuestGames()
    now = timezone.now()
    dailies = guest.games.filter(deal__daily__isnull=False, contends=True)
    unfinished = Q(race__deal=None) | Q(race__deal__sealed_until__gt=now)
    return GuestGames(
        played=guest.games.filter(seq__gt=0).count(),
        in_open_daily=dailies.filter(counts_until__gt=now).exists(),
        in_closed_daily=dailies.filter(counts_until__lte=now, seq__gt=0).exists(),
        in_race=guest.seats.filter(unfinished).exists(),
    )


@register.simple_tag
def ban_of(player: User) -> Ruling | None:
    return standing(Ruling.Kind.BAN).filter(player=player).last()

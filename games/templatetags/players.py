"""What the account pages say about a player's games. `accounts` itself knows nothing of games."""

from typing import NamedTuple

from django import template
from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils.safestring import SafeString, mark_safe

from accounts.models import User
from accounts.sessions import find_guest
from games import contests
from games.models import Ruling
from games.moderation.rulings import active_rulings
from games.puzzles.rush import best_score

register = template.Library()


class GuestGames(NamedTuple):
    played: int = 0
    in_open_daily: bool = False
    in_closed_daily: bool = False
    in_race: bool = False
    has_tried_puzzles: bool = False


@register.simple_tag
def guest_games(request: HttpRequest) -> GuestGames:
    """What signing in or up would take into the account."""
    guest = find_guest(request.session)
    if guest is None:
        return GuestGames()
    dailies = guest.games.filter(deal__daily__isnull=False, contends=True)
    still_open = contests.open_attempts(guest)
    return GuestGames(
        played=guest.games.filter(seq__gt=0).count(),
        in_open_daily=dailies.filter(pk__in=still_open).exists(),
        in_closed_daily=dailies.exclude(pk__in=still_open).filter(seq__gt=0).exists(),
        in_race=contests.not_closed(guest.seats.all()).exists(),
        has_tried_puzzles=guest.puzzle_attempts.exists() or best_score(guest) > 0,
    )


@register.simple_tag
def ban_of(player: User) -> Ruling | None:
    return active_rulings(Ruling.Kind.BAN).filter(player=player).last()


@register.filter
def profile_link(player: User) -> SafeString:
    """For a placeholder in a translated sentence, where {% include %} cannot go."""
    return mark_safe(render_to_string("games/parts/player.html", {"player": player}).strip())

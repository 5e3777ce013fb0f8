from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.models import Ghost, Race
from games.play.comparison import Comparison, compare, counted_line
from games.play.refusals import NotFound, Sealed
from games.races.timelines import progress_at

NO_SUCH_RUN = _("There is no such run in this race.")


def compare_with_rival(race: Race, viewer: User, number: int) -> Comparison:
    """Only once the viewer's own run has ended, since it shows cards of a sealed deal."""
    seats = contests.race_seats(race)
    own = next((seat for seat in seats if seat.player == viewer and not seat.is_second), None)
    if not (race.deal and own and own.game):
        raise NotFound(_("You have not run this race."))
    # After a sign-in, one player may have a second run of this deal that is still going.
    if not all(map(contests.has_run, viewer.seats.filter(race__deal=race.deal))):
        raise Sealed(_("You can see your rivals' games once your own run has ended."))
    if ghost := next((each for each in contests.race_ghosts(race) if each.number == number), None):
        return compare(race.deal, counted_line(own.game), _line_of(ghost, race))
    rival = next((seat for seat in seats if seat.number == number), None)
    if not (rival and rival.game and contests.is_public(rival.game)):
        raise NotFound(NO_SUCH_RUN)
    if not contests.has_run(rival):
        raise Sealed(_("That run has yet to end."))
    return compare(race.deal, counted_line(own.game), counted_line(rival.game))


def _line_of(ghost: Ghost, race: Race) -> list[str]:
    if ghost.game:
        return counted_line(ghost.game)
    assert ghost.machine
    return list(ghost.machine.moves[: progress_at(ghost.timeline, 60 * race.minutes).moves])

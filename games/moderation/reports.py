from uuid import UUID

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games import contests
from games.models import Flag, Result
from games.play import rates, sharing
from games.play.refusals import NotFound


def public_result(game_id: UUID) -> Result:
    """The result of a game whose replay anybody may see."""
    missing = NotFound(
        _("That result is not shown, or has been removed. There is nothing to report.")
    )
    try:
        sharing.replay(game_id, viewer=None)
    except NotFound as error:
        raise missing from error
    results = Result.objects.filter(game=game_id, in_contest=False, undo_free=False)
    if result := results.select_related("player", "deal").first():
        return result
    raise missing


def report_state(flag: Flag) -> str:
    """What its reporter is told: open, dismissed, upheld, or hidden for some other reason."""
    is_upheld = flag.verdict == Flag.Verdict.UPHELD
    if not contests.is_public(flag.game):
        return "upheld" if is_upheld else "hidden"
    return Flag.Verdict.OPEN if is_upheld else flag.verdict


def report(*, reporter: User, result: Result, detail: str) -> None:
    """Reporting a result again replaces the text, but does not reopen a judged report."""
    rates.spend(rates.REPORTS, reporter.pk)
    Flag.objects.update_or_create(
        game_id=result.game_id,
        reporter=reporter,
        defaults={"ground": Flag.Ground.REPORT, "detail": detail},
    )

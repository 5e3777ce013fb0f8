from uuid import UUID

from accounts.models import User
from games.models import Flag, Result
from games.play import audience, rates
from games.play.refusals import NotFound


def public_result(game_id: UUID) -> Result:
    """The result of a game whose replay anybody may see."""
    audience.replay(game_id, viewer=None)
    results = Result.objects.filter(game=game_id, in_contest=False, undo_free=False)
    if result := results.select_related("player", "deal").first():
        return result
    raise NotFound("There is no such replay.")


def report(*, reporter: User, result: Result, detail: str) -> None:
    """Reporting a result again replaces the words, but does not reopen what has been judged."""
    rates.spend(rates.REPORTS, reporter.pk)
    Flag.objects.update_or_create(
        game_id=result.game_id,
        reporter=reporter,
        defaults={"ground": Flag.Ground.REPORT, "detail": detail},
    )

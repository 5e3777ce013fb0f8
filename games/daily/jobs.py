"""The worker's jobs for the daily. Each handles one deal, and returns False if it had no work."""

from games.daily.schedule import coming_days, ensure_daily, grade_for, today
from games.engine.variants import IRMGARD
from games.models import Daily, Deal
from games.pool.refill import add_spare, settle_par
from games.pool.sealed import spare_deals


def prove_todays() -> bool:
    """Proves today's deal. This is needed only if the day began with no proved deal ready."""
    return settle_par(Deal.objects.filter(daily__day=today(), proof=None))


def schedule_ahead() -> bool:
    days = set(coming_days())
    open_days = days - set(Daily.objects.filter(day__in=days).values_list("day", flat=True))
    if not open_days:
        return False
    grades = set(spare_deals(IRMGARD).values_list("proof__grade", flat=True))
    if suited := [day for day in open_days if grade_for(day) in grades]:
        ensure_daily(min(suited))
    else:
        add_spare(IRMGARD)
    return True


def polish_pars() -> bool:
    return settle_par(Deal.objects.filter(daily__day=today())) or settle_par(
        Deal.objects.filter(daily__day__gt=today())
    )

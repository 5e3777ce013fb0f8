"""The worker's job for machines. It needs the compiled coach."""

from games import contests
from games.machines.players import EXPERT
from games.machines.runs import record_run, runs_on


def run_machines() -> bool:
    """On one sealed deal: that which closes first, so today's daily comes before the spares."""
    # Imported here, so that a coach which cannot be loaded stops no other job.
    from games.coach.planner import Planner

    waiting = contests.sealed_deals().exclude(machine_runs__strength=EXPERT)
    deal = waiting.order_by("sealed_until").first()
    if deal is None:
        return False
    runs_on(deal)
    planner = Planner(deal.rules)
    record_run(deal, EXPERT, lambda position: planner.plan(position).moves)
    return True

from games.engine.notation import format_move
from games.engine.position import opening
from games.machines.players import WITHOUT_THE_COACH, Player, play_out
from games.models import Deal, MachineRun


def record_run(deal: Deal, strength: int, player: Player) -> None:
    line, seconds = play_out(player, opening(deal.rules, deal.seed), strength)
    run = MachineRun(
        deal=deal, strength=strength, moves=list(map(format_move, line)), seconds=seconds
    )
    # Another process may have got there first.
    MachineRun.objects.bulk_create([run], ignore_conflicts=True)


def runs_on(deal: Deal) -> list[MachineRun]:
    """Weakest first. The worker usually has them ready, and only it can play the strongest."""
    recorded = set(deal.machine_runs.values_list("strength", flat=True))
    for strength, player in WITHOUT_THE_COACH.items():
        if strength not in recorded:
            record_run(deal, strength, player)
    return list(deal.machine_runs.order_by("strength"))

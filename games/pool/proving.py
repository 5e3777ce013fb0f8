"""Runs the solver on whole deals. Only the worker imports this."""

from games.engine.position import opening
from games.models import Deal, Proof
from games.solver.grades import difficulty_of, grade_of
from games.solver.solve import shorten, solve
from games.solver.win_rate import blind_win_rate

# Keeping only the deals that are solved quickly would make every daily easy.
PROVING_SECONDS = 10.0
POLISHING_SECONDS = 10.0


def examine(deal: Deal) -> Proof:
    """Solves and grades a deal. It saves neither the deal nor the proof."""
    position = opening(deal.rules, deal.seed)
    line = solve(position, seconds=PROVING_SECONDS).moves
    if not line:
        return Proof(deal=deal, polished=True)
    rate = blind_win_rate(position)
    return Proof(
        deal=deal,
        line=line,
        par=len(line),
        win_rate=rate,
        grade=grade_of(rate),
        difficulty=difficulty_of(rate, deal.variant),
    )


def prove(deal: Deal) -> None:
    # Another worker may have got there first.
    Proof.objects.bulk_create([examine(deal)], ignore_conflicts=True)


def polish(proof: Proof) -> None:
    position = opening(proof.deal.rules, proof.deal.seed)
    line = shorten(position, proof.line, seconds=POLISHING_SECONDS)
    no_better = Proof.objects.filter(pk=proof.pk, par__gte=len(line))
    no_better.update(line=line, par=len(line), polished=True)

from games.engine.variants import IRMGARD
from games.journey.levels import proofs
from games.models import Deal, Proof


def store_proofs() -> None:
    """Gives each deal's leaderboard the journey's par, and its review the line that sets it."""
    for seed, line in proofs().items():
        deal, _ = Deal.objects.get_or_create(variant=IRMGARD.id, seed=seed)
        fields = {"line": line, "par": len(line), "polished": True}
        Proof.objects.update_or_create(deal=deal, defaults=fields)

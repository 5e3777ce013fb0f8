"""The worker's jobs for the pool. Each handles one deal, and returns False if it had no work."""

from collections import Counter

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from games.engine.seeds import random_seed
from games.engine.variants import VARIANTS, Variant
from games.models import Deal, Game, Proof, Result
from games.pool.proving import examine, polish, prove
from games.pool.sealed import UNTIL_TAKEN, secret_seed, spare_deals
from games.pool.winnable import winnable_proofs

SPARE_DEALS = 10
UNPLAYED_PER_DIFFICULTY = 10


def add_spare(variant: Variant) -> None:
    deal = Deal(variant=variant.id, seed=secret_seed(), sealed_until=UNTIL_TAKEN)
    proof = examine(deal)
    if proof.par:
        with transaction.atomic():
            deal.save()
            proof.save()


def fill_spares(level: int = SPARE_DEALS) -> bool:
    counts = {variant: spare_deals(variant).count() for variant in VARIANTS.values()}
    scarcest = min(counts, key=counts.__getitem__)
    if counts[scarcest] >= level:
        return False
    add_spare(scarcest)
    return True


def fill_winnable(level: int = UNPLAYED_PER_DIFFICULTY) -> bool:
    counts = {variant: _fewest_unplayed(variant) for variant in VARIANTS.values()}
    scarcest = min(counts, key=counts.__getitem__)
    if counts[scarcest] >= level:
        return False
    deal, _ = Deal.objects.get_or_create(variant=scarcest.id, seed=random_seed())
    # A seed that is already proved counts as no work, so the worker idles once all are proved.
    return settle_par(Deal.objects.filter(pk=deal.pk, proof=None))


def find_pars() -> bool:
    """For the deals that have somebody on their leaderboard."""
    rows = Result.objects.filter(deal=OuterRef("pk"), listed=True)
    return settle_par(Deal.objects.filter(Exists(rows)))


def settle_par(deals: QuerySet[Deal]) -> bool:
    """Prove one of these deals, or else shorten the win of one."""
    # At random, so that several workers seldom choose the same.
    if deal := deals.filter(proof=None).order_by("?").first():
        prove(deal)
    elif deal := deals.filter(proof__polished=False).order_by("?").first():
        polish(deal.proof)
    return deal is not None


def _fewest_unplayed(variant: Variant) -> int:
    unplayed = winnable_proofs(variant).exclude(Exists(Game.objects.filter(deal=OuterRef("deal"))))
    counts = Counter(unplayed.values_list("difficulty", flat=True))
    return min(counts[difficulty] for difficulty in Proof.DIFFICULTIES)

"""The worker's chores for the pool. Each does one deal's work, and says whether there was any."""

from collections import Counter

from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet

from games.engine.seeds import random_seed
from games.engine.variants import VARIANTS, Variant
from games.models import Deal, Game, Proof, Result
from games.pool.proving import examine, polish, prove
from games.pool.sealed import UNTIL_TAKEN, secret_seed, spare_deals
from games.pool.winnable import shelved

SPARE_DEALS = 10
UNPLAYED_ON_A_SHELF = 10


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


def fill_shelves(level: int = UNPLAYED_ON_A_SHELF) -> bool:
    counts = {variant: _on_barest_shelf(variant) for variant in VARIANTS.values()}
    scarcest = min(counts, key=counts.__getitem__)
    if counts[scarcest] >= level:
        return False
    deal, _ = Deal.objects.get_or_create(variant=scarcest.id, seed=random_seed())
    # Meeting a proved seed counts as no work, so that the worker rests once all are proved.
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


def _on_barest_shelf(variant: Variant) -> int:
    unplayed = shelved(variant).exclude(Exists(Game.objects.filter(deal=OuterRef("deal"))))
    counts = Counter(unplayed.values_list("difficulty", flat=True))
    return min(counts[difficulty] for difficulty in Proof.DIFFICULTIES)

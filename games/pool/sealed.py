"""Proved deals whose seeds nobody has seen, kept for dailies and races."""

import secrets
from datetime import UTC, datetime

from django.db.models import QuerySet

from games.engine.variants import Variant
from games.models import Deal

UNTIL_TAKEN = datetime(9999, 1, 1, tzinfo=UTC)


def secret_seed() -> str:
    return str(10**19 + secrets.randbelow(9 * 10**19))


def spare_deals(variant: Variant) -> QuerySet[Deal]:
    return Deal.objects.filter(variant=variant.id, sealed_until=UNTIL_TAKEN).order_by("pk")


def take_deal(spares: QuerySet[Deal], *, sealed_until: datetime) -> Deal | None:
    """The first of these that no other contest takes first. Call it in a transaction."""
    for deal in spares:
        still_spare = Deal.objects.filter(pk=deal.pk, sealed_until=UNTIL_TAKEN)
        if still_spare.update(sealed_until=sealed_until):
            deal.sealed_until = sealed_until
            return deal
    return None


def take_or_make_deal(variant: Variant, *, sealed_until: datetime) -> Deal:
    """A proved deal, or an unproved one if none is ready, as on a new site."""
    return take_deal(spare_deals(variant), sealed_until=sealed_until) or Deal.objects.create(
        variant=variant.id, seed=secret_seed(), sealed_until=sealed_until
    )

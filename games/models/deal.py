from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone

from games.engine.variants import VARIANTS, Variant

if TYPE_CHECKING:
    from games.models.race import Race

VARIANT_CHOICES = {variant.id: variant.name for variant in VARIANTS.values()}


class Deal(models.Model):
    variant = models.CharField(max_length=20, choices=VARIANT_CHOICES)
    seed = models.CharField(max_length=21, help_text="In decimal, since seeds exceed 64 bits.")
    sealed_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["variant", "seed"], name="one_deal_a_seed")]
        indexes = [
            models.Index(
                fields=["sealed_until"],
                condition=models.Q(sealed_until__isnull=False),
                name="sealed_deals",
            )
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} {self.public_seed or '(sealed)'}"

    @property
    def rules(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def race(self) -> "Race":
        """Its first, since a deal of Race now has many. It fails as a one-to-one field would."""
        if race := self.races.order_by("starts_at").first():
            return race
        raise type("NoRace", (self.races.model.DoesNotExist, AttributeError), {})

    @property
    def is_sealed(self) -> bool:
        return self.sealed_until is not None and timezone.now() < self.sealed_until

    @property
    def public_seed(self) -> str | None:
        return None if self.is_sealed else self.seed

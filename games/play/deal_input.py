from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from games.engine.seeds import BadSeed, parse_deal
from games.engine.variants import VARIANTS, Variant
from games.play.refusals import NotFound, UnreadableSeed
from games.play.wording import lazy_reason

NO_SUCH_VARIANT = format_lazy(
    _("There is no such game. Choose from {variants}."), variants=", ".join(VARIANTS)
)


def read_deal(typed: str, asked: Variant | None) -> tuple[Variant, str]:
    try:
        return parse_deal(typed, asked)
    except BadSeed as error:
        raise UnreadableSeed(lazy_reason(error.reason) if error.reason else str(error)) from error


def read_variant(variant: str) -> Variant:
    if variant not in VARIANTS:
        raise NotFound(NO_SUCH_VARIANT)
    return VARIANTS[variant]


def read_deal_path(variant: str, seed: str) -> tuple[Variant, str]:
    return read_deal(seed, read_variant(variant))

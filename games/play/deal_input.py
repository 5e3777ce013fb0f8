from games.engine.seeds import BadSeed, parse_deal
from games.engine.variants import VARIANTS, Variant
from games.play.refusals import NotFound, UnreadableSeed

NO_SUCH_VARIANT = f"There is no such game. Choose from {', '.join(VARIANTS)}."


def read_deal(typed: str, asked: Variant | None) -> tuple[Variant, str]:
    try:
        return parse_deal(typed, asked)
    except BadSeed as error:
        raise UnreadableSeed(str(error)) from error


def read_variant(variant: str) -> Variant:
    if variant not in VARIANTS:
        raise NotFound(NO_SUCH_VARIANT)
    return VARIANTS[variant]


def read_deal_path(variant: str, seed: str) -> tuple[Variant, str]:
    return read_deal(seed, read_variant(variant))

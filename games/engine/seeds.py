import random
import re
import unicodedata

from games.engine.reasons import Reason
from games.engine.shuffle import FIRST_LONG_SEED
from games.engine.variants import IRMGARD, VARIANTS, Variant

MAX_SEED = 10**20
_MAX_TYPED_LENGTH = 500

_LINK = re.compile(r"/(?:play|deals)/([^/?# ]+)/([^/?# >)\"]+)")
_PREFIX = re.compile(r"#? ?(ms)? ?")
_SPACED = re.compile(r"[0-9]+(?:[ _-]+[0-9]+)*")
# One mark throughout, and three digits at the end: 32,001 and 1,23,456, but never 1.5.
_THOUSANDS = re.compile(
    r"[1-9][0-9]{0,2}(?:(?:,[0-9]{2})*(?:,[0-9]{3})+|(?:\.[0-9]{3})+|(?:'[0-9]{3})+)"
)


class BadSeed(ValueError):
    """Its message names the cause in English, and `reason` names it by a code."""

    def __init__(self, reason: Reason | str = "") -> None:
        super().__init__(str(reason))
        self.reason = reason if isinstance(reason, Reason) else None


def parse_deal(typed: str, asked: Variant | None = None) -> tuple[Variant, str]:
    """Read a seed or a link to a deal, as people type and paste them."""
    if len(typed) > _MAX_TYPED_LENGTH:
        raise BadSeed(Reason("too_long"))
    text = _tidy(typed)
    link = _LINK.search(text)
    if not link:
        return asked or IRMGARD, _parse_number(text)
    variant = VARIANTS.get(link[1])
    if not variant:
        raise BadSeed(Reason("unknown_variant"))
    if asked and asked != variant:
        raise BadSeed(Reason("other_variant", {"linked": variant.name, "asked": asked.name}))
    return variant, _parse_number(link[2])


def random_seed() -> str:
    """New games draw from the short seeds, so that players meet on the leaderboards."""
    return str(random.randrange(1, FIRST_LONG_SEED))


def _tidy(typed: str) -> str:
    # NFKC would read a superscript as a digit, making ten squared into 102.
    text = re.sub(r"[\u00b2\u00b3\u00b9\u2070-\u2079]", "^", typed)
    text = unicodedata.normalize("NFKC", text).lower()
    text = re.sub(r"[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]", "", text)
    text = re.sub(r"[\u2010-\u2015\u2212]", "-", text).replace("\u2019", "'")
    return " ".join(text.split())


def _parse_number(text: str) -> str:
    _, microsoft, rest = _PREFIX.split(text, maxsplit=1)
    digits = rest.removesuffix(".")
    if not (_SPACED.fullmatch(digits) or _THOUSANDS.fullmatch(digits)):
        raise BadSeed(_why_not_a_number(digits))
    seed = int(re.sub(r"[^0-9]", "", digits))
    if seed == 0:
        raise BadSeed(Reason("zero"))
    if seed > MAX_SEED:
        raise BadSeed(Reason("too_large"))
    if microsoft and seed >= FIRST_LONG_SEED:
        raise BadSeed(Reason("past_ms_range"))
    return str(seed)


def _why_not_a_number(text: str) -> Reason:
    if not text:
        return Reason("empty")
    if re.match(r"- ?[0-9]", text):
        return Reason("negative")
    if re.fullmatch(r"[0-9 ,.]*[,.][0-9]+", text):
        return Reason("not_whole")
    if "/" in text:
        return Reason("not_a_deal_link")
    return Reason("not_digits")

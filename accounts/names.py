"""When two names are the same, or look the same. The Unicode data is ICU's."""

from typing import NamedTuple

import icu

_NFKC = icu.Normalizer2.getNFKCInstance()
_NFKC_CASEFOLD = icu.Normalizer2.getNFKCCasefoldInstance()
_CONFUSABLES = icu.SpoofChecker()
# Phones and word processors curl the apostrophe as it is typed.
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc", "'"))


class NameKeys(NamedTuple):
    """What a player's row stores beside the name, so that the database can compare names."""

    folded_name: str
    skeleton: str
    """The same for "Ian" and "lan", whose resemblance depends on a capital."""
    folded_skeleton: str
    """The same for "Mia" and "rnia", which look alike once their case is folded."""


def tidy(typed: str) -> str:
    """The name as it is stored and shown: NFKC, with single spaces between its words."""
    return " ".join(_NFKC.normalize(typed).translate(_APOSTROPHES).split())


def fold(typed: str) -> str:
    """The same for every way of typing one name. Case and invisible characters do not count."""
    folded = tidy(_NFKC_CASEFOLD.normalize(typed))
    # Turkish pairs its two kinds of i with other capitals than English does, so all count as one.
    return folded.replace("\u0131", "i").replace("i\u0307", "i")


def keys_of(name: str) -> NameKeys:
    folded = fold(name)
    return NameKeys(folded, _skeleton(tidy(name)), _skeleton(folded))


def _skeleton(name: str) -> str:
    """As in Unicode TS 39: each character becomes the standard one of those that it resembles."""
    return str(_CONFUSABLES.getSkeleton(0, name)).casefold()

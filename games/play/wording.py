"""The engine's cards and reasons, in the language that is active when they are read."""

from django.utils.formats import number_format
from django.utils.functional import lazy
from django.utils.translation import gettext, pgettext, pgettext_lazy

from games.engine.cards import UNKNOWN, Card, rank, suit
from games.engine.reasons import TEXTS, Reason

_RANKS = {
    1: pgettext_lazy("card rank", "ace"),
    11: pgettext_lazy("card rank", "jack"),
    12: pgettext_lazy("card rank", "queen"),
    13: pgettext_lazy("card rank", "king"),
}
_SUITS = {
    "C": pgettext_lazy("card suit", "clubs"),
    "D": pgettext_lazy("card suit", "diamonds"),
    "H": pgettext_lazy("card suit", "hearts"),
    "S": pgettext_lazy("card suit", "spades"),
}


def local_card_name(card: Card) -> str:
    if card == UNKNOWN:
        return pgettext("card name", "unseen card")
    parts = {"rank": _RANKS.get(rank(card), rank(card)), "suit": _SUITS[suit(card)]}
    return pgettext("card name", "%(rank)s of %(suit)s") % parts


def _reason_text(reason: Reason) -> str:
    return reason.fill(gettext(TEXTS[reason.code]), local_card_name)


def _grouped_number(number: int) -> str:
    return number_format(number, force_grouping=True)


lazy_reason = lazy(_reason_text, str)
lazy_number = lazy(_grouped_number, str)

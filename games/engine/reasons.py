"""Why the engine refuses a move or a seed, as a code and parameters.

The English is here for commands and scripts. games/play/wording.py translates it for players.
"""

from collections.abc import Callable
from typing import NamedTuple

from games.engine.cards import Card, card_name


def gettext_noop(english: str) -> str:
    """Marks a text for the catalogue, as Django's function of this name does."""
    return english


TEXTS = {
    # Moves
    "stock_empty": gettext_noop("The stock is empty."),
    "no_such_column": gettext_noop("%(variant)s has no column %(column)s."),
    "column_empty": gettext_noop("Column %(column)s is empty."),
    "card_not_turned": gettext_noop("That card has not turned yet."),
    "not_next_on_foundation": gettext_noop(
        "The %(card)s needs the %(needed)s on top of a foundation."
    ),
    "same_column": gettext_noop("The cards are in that column already."),
    "too_few_cards": gettext_noop("Column %(column)s has too few face-up cards."),
    "not_a_run": gettext_noop("Cards move together only if they run down in alternating colours."),
    "space_needs_king": gettext_noop("A space takes only a king, or a run headed by one."),
    "wrong_colour": gettext_noop(
        "The %(card)s cannot go on the %(beneath)s: colours must alternate."
    ),
    "wrong_rank": gettext_noop(
        "The %(card)s cannot go on the %(beneath)s: it must be one rank lower."
    ),
    # Seeds
    "too_long": gettext_noop("That is too long to be a seed."),
    "unknown_variant": gettext_noop("That link is to a game that is not played here."),
    "other_variant": gettext_noop("That link is to a deal of %(linked)s, not %(asked)s."),
    "zero": gettext_noop("Seeds start at 1, so there is no seed 0."),
    "too_large": gettext_noop("That number is too large: seeds go up to 10^20."),
    "past_ms_range": gettext_noop(
        "With “ms”, seeds stop at 31999: past that, PySolFC deals other cards."
    ),
    "empty": gettext_noop("The seed is empty: type a number, such as 617."),
    "negative": gettext_noop("A seed cannot be negative."),
    "not_whole": gettext_noop("A seed is a whole number, with no decimal part."),
    "not_a_deal_link": gettext_noop("That link is not to a deal."),
    "not_digits": gettext_noop("A seed has only digits, with no letters or other signs."),
}
_CARD_PARAMS = {"card", "needed", "beneath"}


class Reason(NamedTuple):
    code: str
    params: dict[str, str] = {}

    def __str__(self) -> str:
        return self.fill(TEXTS[self.code], card_name)

    def fill(self, text: str, name_card: Callable[[Card], str]) -> str:
        """Puts the parameters into this code's text, in whichever language that is."""
        return text % {
            name: name_card(value) if name in _CARD_PARAMS else value
            for name, value in self.params.items()
        }

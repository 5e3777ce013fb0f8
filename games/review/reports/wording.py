"""A report's sentences, in the language that is active when they are read."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from games.coach.reasons import Code
from games.engine.cards import Card, is_red, rank
from games.play.wording import local_card_name
from games.review.reports.findings import StoredReason
from games.review.reports.summary import Summary

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Sentences(NamedTuple):
    reason: "StrOrPromise"
    advice: "StrOrPromise"
    """For a player who makes this mistake more often than any other."""


REASONS = {
    Code.DEALS_BEFORE_TURNING: Sentences(
        _("You dealt while the face-down card under the %(card)s could still be turned over."),
        _("Before you deal, look for a way to turn over another face-down card."),
    ),
    Code.DEALS_BEFORE_BANKING: Sentences(
        _("You dealt while the %(card)s could still go to a foundation."),
        _("Before you deal, look for cards that can go to a foundation."),
    ),
    Code.DEALS_BEFORE_CLEARING: Sentences(
        _("You dealt while a column could still be emptied."),
        _("Before you deal, see whether you can empty a column."),
    ),
    Code.DEALS_BEFORE_FILLING: Sentences(
        _("You dealt while the %(card)s could still move into a space."),
        _("Before you deal, see whether a card would do better in a space."),
    ),
    Code.DEALS_BEFORE_JOINING: Sentences(
        _("You dealt while the %(card)s could still be put on the %(other)s."),
        _("Before you deal, join the runs that fit together, because the new row will cover them."),
    ),
    Code.BANKS_NEEDED_CARD: Sentences(
        _("You banked the %(card)s, which was still needed to hold the %(other)s."),
        _("Before you bank a card, see whether another card needs to go on it first."),
    ),
    Code.BANKS_EARLY: Sentences(
        _("You banked the %(card)s, though the %(other)s might still need it as a place to go."),
        _("Do not hurry to bank a card while lower cards of the other colour may still need it."),
    ),
    Code.SPENDS_SPACE: Sentences(
        _("You filled your only space with the %(card)s, and it was better left empty."),
        _("Keep your last space empty until filling it gains you something."),
    ),
    Code.MISUSES_SPACE: Sentences(
        _("You gave your only space to the %(card)s, and the %(other)s needed it more."),
        _("Before you fill a space, compare all the cards that could go there."),
    ),
    Code.BURIES_CARD: Sentences(
        _("You put more cards over the %(card)s, which a foundation was ready to take."),
        _("Avoid building on a column that holds a card which a foundation is ready to take."),
    ),
    Code.BURIES_PAIR: Sentences(
        _("This move left both %(pair)s on the table covered."),
        _("Think twice before you cover the last free card of its rank and colour."),
    ),
    Code.TAKES_PLACE: Sentences(
        _("The %(card)s took the place that the %(other)s needed."),
        _("When two cards fit the same place, move the one that frees more."),
    ),
    Code.MOVES_WRONG_TWIN: Sentences(
        _("The other %(card)s was the better one to move there."),
        _("When both copies of a card can move, look at what lies under each of them."),
    ),
    Code.PICKS_WORSE_PLACE: Sentences(
        _("The %(card)s had a better place, on the %(other)s."),
        _("When a card has two places to go, choose the one that blocks less."),
    ),
    Code.MISSES_TURN: Sentences(
        _("You passed over a way to turn the face-down card under the %(card)s."),
        _("Before each move, look for a way to turn over a face-down card."),
    ),
    Code.MISSES_SPACE: Sentences(
        _("You passed over a way to empty a column."),
        _("Before each move, see whether a few moves in a row could empty a column."),
    ),
    Code.MISSES_BANK: Sentences(
        _("You passed over a way to bank the %(card)s."),
        _("Before each move, look for cards that you could free for the foundations."),
    ),
    Code.MISSES_JOIN: Sentences(
        _("You passed over a way to put the %(card)s on the %(other)s."),
        _("Before each move, look for runs that you could join."),
    ),
}

SUMMARIES = {
    Summary.NO_MOVES: _("There are no moves for the coach to judge."),
    Summary.WON_WELL: _("You played well, and you won."),
    Summary.WON_LUCKY: _("You won, because the cards made up for what your choices cost."),
    Summary.WON: _("You won, though the coach saw some better choices."),
    Summary.GOOD_CHANCES: _("You stopped while you still had a good chance of winning."),
    Summary.UNFINISHED: _("You stopped while you still had some chance of winning."),
    Summary.UNLUCKY: _("You played well and the cards were against you."),
    Summary.HARD_DEAL: _("This deal was hard from the start, and your choices cost you little."),
    Summary.MOSTLY_CARDS: _("The cards cost you more than your choices did."),
    Summary.ONE_MISTAKE: _("One choice cost you more than all the others together."),
    Summary.LUCK_UNUSED: _("The cards helped you, but your choices cost more than they gave."),
    Summary.SMALL_LOSSES: _("You made no big mistake, but small losses added up."),
    Summary.MOSTLY_CHOICES: _("Your choices cost you more than the cards did."),
    Summary.FAILED: _("The coach could not judge this game. Please ask again later."),
}

# No card can be put on an ace, so aces are never a buried pair.
_PLURAL_RANKS = {
    2: pgettext_lazy("card ranks", "twos"),
    3: pgettext_lazy("card ranks", "threes"),
    4: pgettext_lazy("card ranks", "fours"),
    5: pgettext_lazy("card ranks", "fives"),
    6: pgettext_lazy("card ranks", "sixes"),
    7: pgettext_lazy("card ranks", "sevens"),
    8: pgettext_lazy("card ranks", "eights"),
    9: pgettext_lazy("card ranks", "nines"),
    10: pgettext_lazy("card ranks", "tens"),
    11: pgettext_lazy("card ranks", "jacks"),
    12: pgettext_lazy("card ranks", "queens"),
    13: pgettext_lazy("card ranks", "kings"),
}


def reason_text(reason: StoredReason) -> str:
    code, card, other = Code(reason["code"]), reason["card"], reason["other"]
    return str(REASONS[code].reason) % {
        "card": card and local_card_name(card),
        "other": other and local_card_name(other),
        "pair": card and code is Code.BURIES_PAIR and _pair_name(card),
    }


def advice_text(code: str) -> str:
    return str(REASONS[Code(code)].advice)


def summary_text(code: str) -> str:
    return str(SUMMARIES[Summary(code)])


def _pair_name(card: Card) -> str:
    # Translators: It follows "both", as in "both black nines".
    name = gettext("red %(ranks)s") if is_red(card) else gettext("black %(ranks)s")
    return name % {"ranks": _PLURAL_RANKS[rank(card)]}

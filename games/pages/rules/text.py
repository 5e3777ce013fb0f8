"""What the rules pages say of each variant. The rules that they share are in the template."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Advice(NamedTuple):
    heading: "StrOrPromise"
    text: "StrOrPromise"


class VariantText(NamedTuple):
    summary: "StrOrPromise"
    layout: "StrOrPromise"
    last_row: "StrOrPromise"
    advice: list[Advice]


BUILD_RUNS = Advice(
    _("Build long runs"),
    _(
        "A run moves as easily as one card, however long it is. A card that does not fit blocks "
        "all the cards that it covers, so try to move it away before you deal again."
    ),
)
BANK_LOW_CARDS = Advice(
    _("Move low cards to the foundations early"),
    _(
        "An ace or a two that stays in a column is soon covered, and its foundation has to wait. "
        "With higher cards, look first: you may still need one to hold a card of the other colour."
    ),
)
DEAL_LAST = Advice(
    _("Deal only when you are stuck"),
    _(
        "A new row covers your runs and fills your spaces, mostly with cards that do not fit. "
        "Make every useful move first."
    ),
)
KEEP_SPACES = Advice(
    _("Do not fill a space just before you deal"),
    _(
        "Any card may go into a space, which lets you uncover a card or sort a column. But a card "
        "that you only park there is covered by the next row, and your chances fall."
    ),
)
EVEN_ROWS = _("It is enough for exactly ten rows.")

TEXTS = {
    "irmgard": VariantText(
        summary=_("Nine columns form a pyramid, and only a king may fill an empty column."),
        layout=_(
            "There are nine columns. The outer ones start with one card, and each column towards "
            "the middle has one more, up to five. Only the last card of each is face up."
        ),
        last_row=_("The last row has only seven cards, so the two outer columns get none."),
        advice=[
            Advice(
                _("Make room for a king"),
                _(
                    "A king can move to no other column than an empty one, and until then it "
                    "blocks the cards under it. When a king is free to move, empty a column for it."
                ),
            ),
            Advice(
                _("Uncover the middle first"),
                _(
                    "Ten of the sixteen hidden cards lie in the three middle columns. When you "
                    "have a choice, move from there. Each new row makes them harder to reach."
                ),
            ),
            BUILD_RUNS,
            BANK_LOW_CARDS,
            DEAL_LAST,
            Advice(
                _("Prepare for the last row"),
                _(
                    "The last row leaves the two outer columns alone. Just before you deal it, if "
                    "a card fits on an outer column and on another, choose the outer one."
                ),
            ),
        ],
    ),
    "gypsy": VariantText(
        summary=_("There are eight equal columns, and any card may fill an empty one."),
        layout=_("There are eight columns of three cards. Only the last card of each is face up."),
        last_row=EVEN_ROWS,
        advice=[
            KEEP_SPACES,
            BUILD_RUNS,
            BANK_LOW_CARDS,
            DEAL_LAST,
        ],
    ),
    "yeast-dough": VariantText(
        summary=_("It is played like Gypsy, but every card in the columns is face up."),
        layout=_("There are eight columns of three cards, all face up."),
        last_row=EVEN_ROWS,
        advice=[
            BANK_LOW_CARDS,
            KEEP_SPACES,
            BUILD_RUNS,
            DEAL_LAST,
        ],
    ),
    "milligan-harp": VariantText(
        summary=_("Eight columns form a staircase that hides 28 cards."),
        layout=_(
            "There are eight columns, from one card on the left to eight on the right. Only the "
            "last card of each is face up."
        ),
        last_row=_("The last row has only four cards, which go to the four columns on the left."),
        advice=[
            Advice(
                _("Empty the short columns first"),
                _(
                    "The columns on the left hide few cards, so they give you spaces early. When "
                    "two cards fit on one place, move the one that hides fewer."
                ),
            ),
            KEEP_SPACES,
            BUILD_RUNS,
            DEAL_LAST,
        ],
    ),
    "eternal-triangle": VariantText(
        summary=_("Ten columns lie face up, and only a king may fill an empty one."),
        layout=_(
            "There are ten columns, from one card on the left to ten on the right, all face up."
        ),
        last_row=_("The last row has only nine cards, so the column on the right gets none."),
        advice=[
            BUILD_RUNS,
            BANK_LOW_CARDS,
            DEAL_LAST,
        ],
    ),
}

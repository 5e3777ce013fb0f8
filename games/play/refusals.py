from typing import TYPE_CHECKING

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext_lazy

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Refusal(Exception):
    """The error for a refused request. Nothing was changed.

    One thread may refuse players of several languages, so the message is kept untranslated, with
    its parameters. `detail` words it in the active language, and str() is always English.
    """

    status: int
    code: str

    def __init__(self, message: "StrOrPromise" = "", **params: object) -> None:
        self.message, self.params = message, params
        with translation.override(settings.LANGUAGE_CODE):
            super().__init__(self.detail)

    @property
    def detail(self) -> str:
        return str(self.message) % self.params if self.params else str(self.message)

    def as_json(self) -> dict[str, str]:
        return {"code": self.code, "detail": self.detail}


class Malformed(Refusal):
    status, code = 400, "malformed"


class UnreadableSeed(Refusal):
    status, code = 400, "bad_seed"


class PastReveal(Refusal):
    status, code = 400, "past_reveal"


class Forbidden(Refusal):
    status, code = 403, "forbidden"


class NotFound(Refusal):
    status, code = 404, "not_found"


class IdTaken(Refusal):
    status, code = 409, "id_taken"


class OtherPlayer(Refusal):
    status, code = 409, "other_player"


class OutOfSync(Refusal):
    status, code = 409, "out_of_sync"


class Sealed(Refusal):
    status, code = 409, "sealed"


class NotNow(Refusal):
    """The action is not allowed in the game's or race's current state."""

    status, code = 409, "not_now"


class TooLarge(Refusal):
    status, code = 413, "too_large"


class GameFull(Refusal):
    status, code = 413, "game_full"


class IllegalMove(Refusal):
    status, code = 422, "illegal_move"


class Unavailable(Refusal):
    """The database failed. A write may or may not have been committed, so it is sent again."""

    status, code = 503, "unavailable"

    def __init__(self) -> None:
        super().__init__(_("The server cannot reach its database. Try again in a moment."))


# By the `what` of each rate.
TOO_MANY = {
    "changes to whom you follow": _("Too many changes to whom you follow."),
    "circles": _("Too many circles."),
    "connections from this address": _("Too many connections from this address."),
    "downloads of your data": _("Too many downloads of your data."),
    "games waiting for the coach": _("Too many games waiting for the coach."),
    "games waiting for the solver": _("Too many games waiting for the solver."),
    "hints": _("Too many hints."),
    "moves": _("Too many moves."),
    "new games": _("Too many new games."),
    "new players from this address": _("Too many new players from this address."),
    "puzzles": _("Too many puzzles."),
    "questions to the coach": _("Too many questions to the coach."),
    "questions to the solver": _("Too many questions to the solver."),
    "races": _("Too many races."),
    "reports": _("Too many reports."),
    "requests at once from this address": _("Too many requests at once from this address."),
    "sign-ins": _("Too many sign-ins."),
}


class RateLimited(Refusal):
    status, code = 429, "rate_limited"

    def __init__(self, what: str, retry_after: int) -> None:
        self.cause = TOO_MANY.get(what, f"Too many {what}.")
        self.retry_after = retry_after
        message = ngettext_lazy(
            "%(cause)s Try again in %(seconds)s s.",
            "%(cause)s Try again in %(seconds)s s.",
            retry_after,
        )
        super().__init__(message, cause=self.cause, seconds=retry_after)

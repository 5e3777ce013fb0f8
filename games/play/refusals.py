class Refusal(Exception):
    """The error for a refused request. Nothing was changed, and the message is for a player."""

    status: int
    code: str

    def as_json(self) -> dict[str, str]:
        return {"code": self.code, "detail": str(self)}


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
        super().__init__("The server cannot reach its database. Try again in a moment.")


class RateLimited(Refusal):
    status, code = 429, "rate_limited"

    def __init__(self, what: str, retry_after: int) -> None:
        super().__init__(f"Too many {what}. Try again in {retry_after} s.")
        self.retry_after = retry_after
